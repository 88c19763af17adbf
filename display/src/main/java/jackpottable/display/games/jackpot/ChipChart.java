package jackpottable.display.games.jackpot;

import static jackpottable.display.widgets.ScreenWords.say;

import jackpottable.controller.game.Player;
import jackpottable.controller.games.jackpot.JackpotText;
import jackpottable.controller.games.jackpot.rules.Jackpot;
import jackpottable.controller.table.MatchView;
import jackpottable.display.widgets.Badge;
import jackpottable.display.widgets.Box;
import jackpottable.display.widgets.Palette;
import jackpottable.display.widgets.Panel;
import jackpottable.display.widgets.Sheet;
import jackpottable.display.widgets.TextStyle;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import javafx.scene.shape.Polyline;
import javafx.scene.shape.StrokeLineJoin;

/** Everyone's chips from the first roll to the last. The winners' lines lie on top, and end in their badges. */
record ChipChart(MatchView match, OptionalInt turningRoll) implements Panel {
    private static final int GRID_LINES = 4;
    private static final int CROWD = 8;

    @Override
    public void draw(Sheet sheet, Box box) {
        List<Jackpot> trail = JackpotMoment.view(match).trail();
        Jackpot end = trail.getLast();
        int most = trail.stream()
                .flatMapToInt(game -> IntStream.range(0, game.seats()).map(game::chips))
                .max()
                .orElseThrow();
        int step = roundStep(Math.ceilDiv(most, GRID_LINES));
        int top = step * Math.ceilDiv(most, step);
        Box plot = new Box(box.x() + 36, box.y() + 10, box.width() - 48, box.height() - 36);
        drawAxes(sheet, plot, step, top, end.rolls());
        turningRoll.ifPresent(roll -> markRoll(sheet, plot, (roll - 0.5) / end.rolls()));
        List<Integer> winners = end.winners();
        IntStream.range(0, end.seats())
                .boxed()
                .sorted(Comparator.comparing(winners::contains))
                .forEach(seat -> drawLine(sheet, plot, top, seat, winners.contains(seat)));
    }

    /** The least of 1, 2, 5, 10, 20 and so on that is at least that. */
    private static int roundStep(int least) {
        int decade = (int) Math.pow(10, Math.floor(Math.log10(least)));
        return IntStream.of(1, 2, 5, 10)
                .map(lead -> lead * decade)
                .filter(step -> step >= least)
                .findFirst()
                .orElseThrow();
    }

    private static void markRoll(Sheet sheet, Box plot, double share) {
        sheet.add(Box.around(plot.x() + plot.width() * share, plot.centreY(), 12, plot.height())
                .rounded(4, Palette.faded(sheet.palette().accent(), 0.35)));
    }

    private static void drawAxes(Sheet sheet, Box plot, int step, int top, int rolls) {
        TextStyle small = TextStyle.plain(13, sheet.palette().muted());
        for (int chips = 0; chips <= top; chips += step) {
            double y = plot.endY() - plot.height() * chips / top;
            sheet.add(new Box(plot.x(), y, plot.width(), 1)
                    .rounded(0, sheet.palette().line()));
            sheet.text(new Box(plot.x() - 42, y - 8, 36, 16), String.valueOf(chips), small.flushRight());
        }
        List<Box> labels = new Box(plot.x(), plot.endY() + 10, plot.width(), 17).columns(2);
        sheet.text(labels.getFirst(), say(JackpotText.CHART_TITLE), small);
        sheet.text(labels.getLast(), say(JackpotText.ROLL_COUNT, rolls), small.flushRight());
    }

    /** How many earlier seats ended on as many chips, and so have their badges in the same place. */
    private long levelWith(int seat) {
        Jackpot end = JackpotMoment.view(match).game();

        return IntStream.range(0, seat)
                .filter(other -> end.isPlaying(other) && end.isPlaying(seat) && end.chips(other) == end.chips(seat))
                .limit(CROWD)
                .count();
    }

    private void drawLine(Sheet sheet, Box plot, int top, int seat, boolean won) {
        List<Jackpot> trail = JackpotMoment.view(match).trail();
        int rolls = Math.max(1, trail.getLast().rolls());
        boolean faint = !won && match.players().size() > CROWD;
        Player player = match.players().get(seat);
        Polyline line = sheet.add(new Polyline());
        double x = 0;
        double y = 0;
        for (Jackpot game :
                trail.stream().dropWhile(moment -> seat >= moment.seats()).toList()) {
            x = plot.x() + plot.width() * game.rolls() / rolls;
            y = plot.endY() - plot.height() * game.chips(seat) / top;
            line.getPoints().addAll(x, y);
            if (!game.isPlaying(seat)
                    && game.chips(seat) == trail.getLast().chips(seat)
                    && !trail.getLast().isPlaying(seat)) {
                break;
            }
        }
        line.setStroke(Palette.faded(sheet.palette().of(player), faint ? 0.45 : 1));
        line.setStrokeWidth(won ? 3.5 : faint ? 1.2 : 2);
        line.setStrokeLineJoin(StrokeLineJoin.ROUND);
        if (!faint) {
            x -= 15.0 * levelWith(seat);
            sheet.add(new Badge(Box.around(x, y, won ? 22 : 17, won ? 22 : 17), player, sheet));
        }
    }
}

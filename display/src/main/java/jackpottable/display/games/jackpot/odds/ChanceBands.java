package jackpottable.display.games.jackpot.odds;

import static jackpottable.display.widgets.ScreenWords.say;

import jackpottable.controller.game.Player;
import jackpottable.controller.games.jackpot.odds.ChanceStory;
import jackpottable.display.widgets.Badge;
import jackpottable.display.widgets.Box;
import jackpottable.display.widgets.Palette;
import jackpottable.display.widgets.Panel;
import jackpottable.display.widgets.Sheet;
import jackpottable.display.widgets.TextStyle;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import javafx.scene.paint.Color;
import javafx.scene.shape.Line;
import javafx.scene.shape.Polygon;
import javafx.scene.shape.StrokeLineJoin;

/** A band for each player, as thick as their chance was at each roll. The winners' bands grow to fill the chart. */
record ChanceBands(ChanceStory story, List<Player> players) implements Panel {
    private static final double BADGE = 20;
    private static final double LOSERS_STRENGTH = 0.5;

    @Override
    public void draw(Sheet sheet, Box box) {
        sheet.group(() -> drawBands(sheet, box)).setClip(box.rounded(10, Color.BLACK));
        story.turningPoint().ifPresent(point -> mark(sheet, box, point));
        drawLabels(sheet, box);
    }

    private void drawBands(Sheet sheet, Box box) {
        Palette palette = sheet.palette();
        List<Integer> winners = story.moments().getLast().game().winners();
        for (int seat = 0; seat < players.size(); seat++) {
            Polygon band = sheet.add(band(box, seat));
            band.setFill(
                    palette.tinted(palette.of(players.get(seat)), winners.contains(seat) ? 0.95 : LOSERS_STRENGTH));
            band.setStroke(palette.night());
            band.setStrokeWidth(0.75);
            band.setStrokeLineJoin(StrokeLineJoin.ROUND);
        }
    }

    private void drawLabels(Sheet sheet, Box box) {
        List<Box> taken = new ArrayList<>(List.of(title(sheet, box)));
        for (int seat = 0; seat < players.size(); seat++) {
            Player player = players.get(seat);
            placeForBadge(box, seat, taken).ifPresent(place -> {
                taken.add(place);
                sheet.fill(place.inset(-1.5), sheet.palette().night());
                sheet.add(new Badge(place, player, sheet));
            });
        }
    }

    private Polygon band(Box box, int seat) {
        Polygon band = new Polygon();
        List<Double> points = new ArrayList<>();
        story.moments().forEach(moment -> Collections.addAll(points, x(box, moment), top(box, moment, seat)));
        story.moments()
                .reversed()
                .forEach(moment -> Collections.addAll(points, x(box, moment), top(box, moment, seat + 1)));
        band.getPoints().setAll(points);
        return band;
    }

    private void mark(Sheet sheet, Box box, ChanceStory.TurningPoint point) {
        double x = Math.clamp((x(box, point.before()) + x(box, point.after())) / 2, box.x() + 7, box.endX() - 7);
        Line rule = sheet.add(new Line(x, box.y(), x, box.endY()));
        rule.setStroke(Palette.IVORY);
        rule.setStrokeWidth(2);
        rule.getStrokeDashArray().setAll(4.0, 6.0);
        Polygon pointer = sheet.add(new Polygon(x, box.endY() - 9, x + 8, box.endY() + 2, x - 8, box.endY() + 2));
        pointer.setFill(sheet.palette().accent());
        pointer.setStroke(sheet.palette().night());
    }

    private static Box title(Sheet sheet, Box box) {
        TextStyle type = TextStyle.bold(14, sheet.palette().text()).centred();
        String words = say(OddsText.CHANCE_TO_WIN);
        Box pill = box.inset(5).top(BADGE + 2).left(type.widthOf(words) + 18);
        sheet.fill(pill, Palette.faded(sheet.palette().night(), 0.75));
        sheet.text(pill, words, type);
        return pill;
    }

    /** A player's badge goes where their band is thickest, if there is a free place in which it fits. */
    private Optional<Box> placeForBadge(Box box, int seat, List<Box> taken) {
        return IntStream.range(0, story.moments().size())
                .boxed()
                .sorted(Comparator.comparingDouble(at -> -thinnestNear(box, at, seat)))
                .map(story.moments()::get)
                .filter(moment -> x(box, moment) > box.x() + BADGE && x(box, moment) < box.endX() - BADGE)
                .filter(moment -> moment.chances().get(seat) * box.height() > BADGE)
                .map(moment -> Box.around(
                        x(box, moment), (top(box, moment, seat) + top(box, moment, seat + 1)) / 2, BADGE, BADGE))
                .filter(place -> taken.stream().noneMatch(other -> overlap(place.inset(-2), other)))
                .findFirst();
    }

    private static boolean overlap(Box one, Box other) {
        return one.x() < other.endX() && other.x() < one.endX() && one.y() < other.endY() && other.y() < one.endY();
    }

    private double thinnestNear(Box box, int at, int seat) {
        int reach = (int) (BADGE / box.width() * story.moments().size());
        return story
                .moments()
                .subList(Math.max(0, at - reach), Math.min(story.moments().size(), at + reach + 1))
                .stream()
                .mapToDouble(moment -> moment.chances().get(seat))
                .min()
                .orElseThrow();
    }

    private double x(Box box, ChanceStory.Moment moment) {
        int rolls = Math.max(1, story.moments().getLast().game().rolls());
        return box.x() + box.width() * moment.game().rolls() / rolls;
    }

    private static double top(Box box, ChanceStory.Moment moment, int seat) {
        return box.y()
                + box.height()
                        * moment.chances().stream()
                                .limit(seat)
                                .mapToDouble(Double::doubleValue)
                                .sum();
    }
}

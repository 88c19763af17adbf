package jackpottable.display.games.lottery;

import static jackpottable.display.widgets.ScreenWords.say;

import jackpottable.controller.game.Player;
import jackpottable.controller.games.lottery.LotteryText;
import jackpottable.controller.games.lottery.rules.Score;
import jackpottable.controller.games.lottery.rules.ScoreSheet;
import jackpottable.controller.table.MatchView;
import jackpottable.display.widgets.Box;
import jackpottable.display.widgets.Choice;
import jackpottable.display.widgets.Page;
import jackpottable.display.widgets.Palette;
import jackpottable.display.widgets.Panel;
import jackpottable.display.widgets.Sheet;
import jackpottable.display.widgets.TextStyle;
import jackpottable.display.widgets.TouchArea;
import java.util.List;
import java.util.stream.IntStream;
import javafx.scene.paint.Color;

/** The score sheet: each part of each player's score for one round, and tabs for the other rounds. */
final class ScoreTable implements Panel {
    private static final List<LotteryText> HEADINGS = List.of(
            LotteryText.BLOCKS,
            LotteryText.DICE,
            LotteryText.WINNINGS,
            LotteryText.HAND,
            LotteryText.THIS_ROUND,
            LotteryText.TOTAL);
    private static final int PARTS = 4;
    private static final double HEADING_HEIGHT = 24;

    private final List<Player> players;
    private final ScoreSheet scores;
    private int round;

    ScoreTable(MatchView match) {
        players = match.players();
        scores = LotteryMoment.view(match).tableau().sheet();
        round = scores.rounds().size() - 1;
    }

    static String signed(int points) {
        return points < 0 ? "−" + -points : String.valueOf(points);
    }

    boolean shows(ScoreSheet latest) {
        return scores.equals(latest);
    }

    /** The sheet as a page of its own, for a look in the middle of a round. */
    Page page() {
        return sheet -> draw(sheet, sheet.header(say(LotteryText.SCORES), sheet.host()::close));
    }

    @Override
    public void draw(Sheet sheet, Box box) {
        if (round < 0) {
            sheet.panel(box);
            sheet.text(
                    box.inset(20),
                    say(LotteryText.NOTHING_SCORED),
                    TextStyle.plain(19, sheet.palette().muted()).centred().lines(2));
            return;
        }
        drawRound(sheet, box.aboveBottom(TouchArea.MIN_SIZE - 4));
        drawTabs(sheet, box.bottom(TouchArea.MIN_SIZE));
    }

    void drawTabs(Sheet sheet, Box box) {
        new Choice<>(
                        IntStream.range(0, scores.rounds().size()).boxed().toList(),
                        index -> say(LotteryText.ROUND, index + 1))
                .draw(sheet, box, round, index -> round = index);
    }

    void drawRound(Sheet sheet, Box box) {
        sheet.panel(box.inset(0.5));
        Box inside = box.inset(8, 4);
        List<Box> headings = figures(inside.top(HEADING_HEIGHT));
        for (int column = 0; column < HEADINGS.size(); column++) {
            sheet.text(
                    headings.get(column),
                    say(HEADINGS.get(column)),
                    TextStyle.bold(
                                    inside.width() > 500 ? 17 : 13,
                                    sheet.palette().muted())
                            .centred());
        }
        List<Box> rows = LotteryLayouts.rows(inside.bottom(inside.height() - HEADING_HEIGHT), players.size(), 150, 2);
        int best = scores.present().stream()
                .mapToInt(seat -> scores.totalAfter(round + 1, seat))
                .max()
                .orElseThrow();
        for (int seat = 0; seat < rows.size(); seat++) {
            drawRow(
                    sheet,
                    rows.get(seat),
                    seat,
                    scores.present().contains(seat) && scores.totalAfter(round + 1, seat) == best);
        }
    }

    private void drawRow(Sheet sheet, Box row, int seat, boolean leads) {
        Palette palette = sheet.palette();
        Score score = scores.rounds().get(round).get(seat);
        double size = Math.min(row.width() > 500 ? 28 : 21, Math.round(row.height() * 0.68));
        sheet.add(row.rounded(8, Palette.faded(leads ? palette.accent() : palette.muted(), leads ? 0.16 : 0.06)));
        Box name = row.left(nameWidth(row)).centre(nameWidth(row) - 8, Math.min(row.height() - 4, size * 1.25));
        sheet.player(name, players.get(seat), size - 3);
        List<Integer> values = List.of(
                score.blocks(),
                score.dice(),
                score.lottery(),
                -score.hand(),
                score.total(),
                scores.totalAfter(round + 1, seat));
        List<Box> cells = figures(row);
        for (int column = 0; column < values.size(); column++) {
            int value = values.get(column);
            Color ink = column == values.size() - 1 ? palette.accent() : value < 0 ? Palette.DANGER : palette.text();
            sheet.text(
                    cells.get(column),
                    signed(value),
                    (column < PARTS ? TextStyle.plain(size, ink) : TextStyle.bold(size, ink)).centred());
        }
    }

    private static double nameWidth(Box row) {
        return row.width() * 0.28;
    }

    private static List<Box> figures(Box row) {
        return row.right(row.width() - nameWidth(row)).grid(HEADINGS.size(), 1, 0);
    }
}

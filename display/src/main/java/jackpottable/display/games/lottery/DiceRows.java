package jackpottable.display.games.lottery;

import jackpottable.display.widgets.Box;
import jackpottable.display.widgets.Sheet;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/** A row for each player, with their name; says where their dice and a figure go. */
final class DiceRows {
    private static final double FIGURE_WIDTH = 54;

    record Row(List<Box> dice, Box figure) {}

    private DiceRows() {}

    static List<Row> draw(Sheet sheet, Box box, LotteryMoment moment, OptionalInt lit) {
        List<Box> rows = LotteryLayouts.rows(box, moment.tableau().seats(), 200, 4);
        return IntStream.range(0, rows.size())
                .mapToObj(seat -> drawRow(sheet, rows.get(seat), moment, seat, lit.equals(OptionalInt.of(seat))))
                .toList();
    }

    /** In a tall row the dice go under the name, and in a low one beside it. */
    private static Row drawRow(Sheet sheet, Box row, LotteryMoment moment, int seat, boolean lit) {
        SeatCard.frame(sheet, row, moment.player(seat), lit);
        Box inside = row.inset(8, 3).beforeRight(FIGURE_WIDTH - 4);
        boolean tall = row.height() >= 70;
        double nameWidth = inside.width() * 0.38;
        Box name = tall ? inside.top(32).inset(0, 2) : inside.left(nameWidth).centre(nameWidth, 26);
        SeatCard.drawName(sheet, name, moment, seat);
        Box tray = tall ? inside.belowTop(24) : inside.afterLeft(nameWidth - 4);
        return new Row(
                LotteryLayouts.dice(tray, moment.round().dice().of(seat).size(), 54),
                row.inset(8, 3).right(FIGURE_WIDTH));
    }
}

package jackpottable.display.games.lottery;

import jackpottable.display.widgets.Box;
import jackpottable.display.widgets.Die;
import jackpottable.display.widgets.Sheet;
import java.util.List;
import javafx.scene.paint.Color;

/** Places for dice and seats. */
final class LotteryLayouts {
    private LotteryLayouts() {}

    /** Squares for that many dice, from the left of the box: as large as fit, in as many rows as that takes. */
    static List<Box> dice(Box box, int count, double largest) {
        int rows = 1;
        for (int tried = 2; tried <= count; tried++) {
            rows = pitch(box, count, tried, largest) > pitch(box, count, rows, largest) ? tried : rows;
        }
        int columns = Math.max(1, Math.ceilDiv(count, rows));
        double pitch = pitch(box, count, rows, largest);
        return box.left(columns * pitch)
                .centre(columns * pitch, rows * pitch)
                .grid(columns, rows, 0)
                .subList(0, count);
    }

    /** The same squares, in the middle of the box. */
    static List<Box> centredDice(Box box, int count, double largest) {
        List<Box> places = dice(box, count, largest);
        double spare = box.endX() - places.stream().mapToDouble(Box::endX).max().orElse(0);
        return places.stream().map(place -> place.moved(spare / 2, 0)).toList();
    }

    /** A die in one of those squares, with air round it. */
    static Die die(Sheet sheet, Box place, int face, Color colour) {
        return sheet.add(new Die(place.inset(place.width() * 0.06), face, colour));
    }

    static List<Box> seats(Box box, int seats, boolean portrait) {
        int columns = portrait ? (seats <= 3 ? 1 : 2) : (seats == 2 || seats == 4 ? 2 : 3);
        return box.grid(columns, Math.ceilDiv(seats, columns), 6);
    }

    /** A row for each seat, from the top, none taller than that. */
    static List<Box> rows(Box box, int seats, double tallest, double gap) {
        return box.top(Math.min(box.height(), seats * (tallest + gap) - gap)).grid(1, seats, gap);
    }

    private static double pitch(Box box, int count, int rows, double largest) {
        return Math.min(largest, Math.min(box.height() / rows, box.width() / Math.max(1, Math.ceilDiv(count, rows))));
    }
}

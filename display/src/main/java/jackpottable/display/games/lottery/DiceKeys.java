package jackpottable.display.games.lottery;

import static jackpottable.display.widgets.ScreenWords.say;

import jackpottable.controller.games.lottery.LotteryText;
import jackpottable.controller.games.lottery.rules.Faces;
import jackpottable.display.widgets.Box;
import jackpottable.display.widgets.Die;
import jackpottable.display.widgets.Palette;
import jackpottable.display.widgets.Panel;
import jackpottable.display.widgets.Sheet;
import jackpottable.display.widgets.TextStyle;
import jackpottable.display.widgets.TouchArea;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.IntConsumer;
import javafx.scene.Group;

/** The pool as six keys, one for each face, with how many dice show it. */
record DiceKeys(Faces pool, OptionalInt chosen, IntConsumer choose) implements Panel {
    @Override
    public void draw(Sheet sheet, Box box) {
        int rows = box.height() >= 2 * TouchArea.MIN_SIZE + Box.GAP ? 2 : 1;
        List<Box> keys = box.grid(Faces.SIDES / rows, rows, 6);
        for (int face = 1; face <= Faces.SIDES; face++) {
            drawKey(sheet, keys.get(face - 1), face);
        }
    }

    private void drawKey(Sheet sheet, Box key, int face) {
        Palette palette = sheet.palette();
        int count = pool.count(face);
        boolean lit = chosen.equals(OptionalInt.of(face));
        Group drawn = sheet.group(() -> {
            sheet.fill(key, Palette.lit(lit ? palette.accent() : palette.raised()));
            double side = Math.min(key.height() - 14, key.width() * 0.5);
            Box inside = key.centre(side + 46, side);
            sheet.add(new Die(inside.left(side), face));
            sheet.text(
                    inside.right(42),
                    say(LotteryText.COPIES, count),
                    TextStyle.bold(24, lit ? palette.night() : palette.text()).centred());
        });
        drawn.setOpacity(count == 0 ? 0.25 : 1);
        if (count > 0) {
            sheet.touch(key, say(LotteryText.DIE, face), () -> choose.accept(face));
        }
    }
}

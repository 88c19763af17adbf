package jackpottable.display.games.lottery;

import static jackpottable.display.widgets.ScreenWords.say;

import jackpottable.controller.game.Action;
import jackpottable.display.widgets.Box;
import jackpottable.display.widgets.Button;
import jackpottable.display.widgets.Icon;
import jackpottable.display.widgets.KitText;
import jackpottable.display.widgets.Sheet;

/** The key that takes a move back. */
final class UndoKey {
    private UndoKey() {}

    static void draw(Sheet sheet, Box box, LotteryMoment moment) {
        Button.icon(Icon.UNDO, say(KitText.UNDO))
                .enabledIf(moment.view().canUndo())
                .draw(sheet, box, () -> sheet.host().act(Action.UNDO));
    }

    /** After the card play only companion mode has the key. Draws it at the left of a row, and returns the rest. */
    static Box before(Sheet sheet, Box row, LotteryMoment moment) {
        if (!moment.tableau().companion()) {
            return row;
        }
        draw(sheet, row.left(row.height()), moment);
        return row.afterLeft(row.height());
    }
}

package jackpottable.display.games.jackpot;

import static jackpottable.display.widgets.ScreenWords.say;

import jackpottable.controller.game.Action;
import jackpottable.controller.games.jackpot.TapTotal;
import jackpottable.controller.games.jackpot.rules.Board;
import jackpottable.controller.games.jackpot.rules.Dice;
import jackpottable.controller.table.MatchView;
import jackpottable.display.widgets.Box;
import jackpottable.display.widgets.Button;
import jackpottable.display.widgets.Die;
import jackpottable.display.widgets.Host;
import jackpottable.display.widgets.Icon;
import jackpottable.display.widgets.KitText;
import jackpottable.display.widgets.Sheet;
import jackpottable.display.widgets.TextStyle;
import jackpottable.display.widgets.TouchArea;
import jackpottable.hal.time.Timebase;
import java.util.List;
import javafx.scene.Group;

/** For real dice: the board's own spaces are the keys for 3 to 11, and beside it are 2, 12 and undo. */
final class TotalPad implements PlayPart {
    /** A second tap sooner than this is the same finger again, and not the next player's throw. */
    private static final long DOUBLE_TAP_NANOS = 400 * Timebase.MILLISECOND;

    private static final double WORDED_KEY_WIDTH = 116;

    private final Host host;
    private final BigMomentView bigMoments;
    private final Group undoable;
    private final Group nothingToUndo;
    private long tappedAt = MatchView.LONG_AGO;

    TotalPad(Sheet sheet, JackpotLayout layout, BoardView board, BigMomentView bigMoments) {
        this.host = sheet.host();
        this.bigMoments = bigMoments;
        for (int total = Board.LOWEST; total <= Board.HIGHEST; total++) {
            TapTotal tap = new TapTotal(total);
            sheet.hotspot(board.space(total).box(), String.valueOf(total), () -> tapped(tap, bigMoments.hidesBoard()));
        }
        Box box = layout.dice();
        Box undoKey = layout.stacked() ? box.bottom(TouchArea.MIN_SIZE) : box.right(box.width() * 0.38);
        List<Box> doubles =
                (layout.stacked() ? box.aboveBottom(undoKey.height()) : box.beforeRight(undoKey.width())).columns(2);
        drawDouble(sheet, doubles.getFirst(), 1);
        drawDouble(sheet, doubles.getLast(), Dice.FACES);
        String name = say(KitText.UNDO);
        Button undo = (undoKey.width() < WORDED_KEY_WIDTH
                        ? Button.icon(Icon.UNDO, name)
                        : Button.of(name).with(Icon.UNDO))
                .quiet();
        undoable = sheet.group(() -> undo.paint(sheet, undoKey));
        nothingToUndo = sheet.group(() -> undo.enabledIf(false).paint(sheet, undoKey));
        sheet.hotspot(undoKey, undo.name(), () -> tapped(Action.UNDO, bigMoments.hidesPage()));
    }

    private void drawDouble(Sheet sheet, Box key, int face) {
        Button.of("").paint(sheet, key);
        Box inside = key.centre(key.width(), Math.min(78, key.height() - 10)).moved(0, -4);
        double die = inside.height() * 0.35;
        sheet.text(
                inside.top(inside.height() - die),
                String.valueOf(2 * face),
                TextStyle.bold(40, sheet.palette().text()).centred());
        inside.bottom(die).centre(2 * die + 4, die).grid(2, 1, 4).forEach(place -> sheet.add(new Die(place, face)));
        sheet.hotspot(key, String.valueOf(2 * face), () -> tapped(new TapTotal(2 * face), bigMoments.hidesPage()));
    }

    /** Nobody can aim at a key that is hidden, so a tap there only uncovers it. */
    private void tapped(Action action, boolean hidden) {
        if (host.now() < tappedAt + DOUBLE_TAP_NANOS) {
            return;
        }
        if (hidden) {
            bigMoments.skip();
        } else if (action instanceof Action.Undo
                || JackpotMoment.of(host.snapshot(), host.now()).invitesRoll()) {
            tappedAt = host.now();
            host.act(action);
        }
    }

    @Override
    public void show(JackpotMoment moment) {
        undoable.setVisible(moment.view().canUndo());
        nothingToUndo.setVisible(!moment.view().canUndo());
    }
}

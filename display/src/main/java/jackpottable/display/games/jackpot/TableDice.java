package jackpottable.display.games.jackpot;

import static jackpottable.display.widgets.ScreenWords.say;

import jackpottable.controller.game.Action;
import jackpottable.controller.games.jackpot.JackpotText;
import jackpottable.controller.games.jackpot.Roll;
import jackpottable.controller.games.jackpot.rules.Dice;
import jackpottable.display.game.DiceTray;
import jackpottable.display.game.LiveKey;
import jackpottable.display.game.PlayText;
import jackpottable.display.widgets.Box;
import jackpottable.display.widgets.Button;
import jackpottable.display.widgets.Host;
import jackpottable.display.widgets.Sheet;
import jackpottable.hal.time.Timebase;
import java.util.List;

/** The table's dice, and the key that rolls them. The board rolls them too: it is the easiest thing to hit. */
final class TableDice implements PlayPart {
    private final DiceTray tray;

    TableDice(Sheet sheet, JackpotLayout layout) {
        Box box = layout.dice();
        Box key = layout.stacked() ? box.bottom(60) : box.right(box.width() * 0.5);
        Box dice = layout.stacked() ? box.aboveBottom(60) : box.beforeRight(key.width());
        tray = new DiceTray(sheet, dice, 2);
        Host host = sheet.host();
        LiveKey roll = new LiveKey(
                Button.of(say(PlayText.ROLL)).primary(),
                () -> JackpotMoment.of(host.snapshot(), host.now()).invitesRoll(),
                () -> host.act(Action.ROLL));
        roll.draw(sheet, key);
        roll.alsoAt(sheet, dice, say(PlayText.DICE));
        roll.alsoAt(sheet, layout.board(), say(JackpotText.BOARD));
    }

    @Override
    public void show(JackpotMoment moment) {
        if (moment.tumbling()) {
            tray.tumble((moment.now() - moment.match().suspenseSince().orElseThrow()) / Timebase.MILLISECOND);
            return;
        }
        Dice thrown =
                moment.view().recent().stream().findFirst().flatMap(Roll::dice).orElse(new Dice(6, 5));
        tray.lie(
                List.of(thrown.first(), thrown.second()),
                moment.game().rolls(),
                moment.reveal().map(RollReveal::millis).orElse(Long.MAX_VALUE));
    }
}

package jackpottable.display.pages.start;

import static jackpottable.display.widgets.ScreenWords.say;

import jackpottable.controller.game.Player;
import jackpottable.controller.table.Command;
import jackpottable.display.widgets.Box;
import jackpottable.display.widgets.Button;
import jackpottable.display.widgets.Formats;
import jackpottable.display.widgets.Host;
import jackpottable.display.widgets.Icon;
import jackpottable.display.widgets.Palette;
import jackpottable.display.widgets.Panel;
import jackpottable.display.widgets.Sheet;
import jackpottable.display.widgets.TextStyle;
import java.util.List;

/** Asks whoever pressed the button whether they have come back to a game that was left, or want a new one. */
record WaitingGame(String title, List<Player> players) implements Panel {
    @Override
    public void draw(Sheet sheet, Box page) {
        Palette palette = sheet.palette();
        Host host = sheet.host();
        Box all = page.centre(Math.min(page.width(), 680), sheet.portrait() ? 520 : 370);
        sheet.text(
                all.top(64),
                say(AttractText.WAITING_GAME),
                TextStyle.bold(46, palette.accent()).centred());
        sheet.text(
                all.belowTop(60).top(96),
                say(AttractText.WAITING_WHO, Formats.names(players, 3), title),
                TextStyle.plain(26, palette.text()).centred().lines(3));
        Box room = all.belowTop(176).aboveBottom(54);
        List<Box> keys = sheet.portrait() ? room.grid(1, 2, 12) : room.grid(2, 1, 16);
        Button.of(say(AttractText.RESUME))
                .with(Icon.PLAY)
                .draw(sheet, keys.getFirst(), () -> host.send(Command.Simple.RESUME));
        Button.of(say(AttractText.NEW_GAME))
                .with(Icon.PLUS)
                .primary()
                .draw(sheet, keys.getLast(), () -> host.send(Command.Simple.TAKE_A_SEAT));
        sheet.text(
                all.bottom(52),
                say(AttractText.NEW_GAME_HINT),
                TextStyle.plain(19, palette.muted()).centred().lines(2));
    }
}

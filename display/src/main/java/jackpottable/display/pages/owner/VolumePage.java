package jackpottable.display.pages.owner;

import static jackpottable.display.widgets.ScreenWords.say;

import jackpottable.controller.owner.menu.MenuText;
import jackpottable.controller.table.Command;
import jackpottable.display.widgets.Box;
import jackpottable.display.widgets.Button;
import jackpottable.display.widgets.Host;
import jackpottable.display.widgets.Page;
import jackpottable.display.widgets.Sheet;

/** The sound level, for staff who are called over in the middle of a game. */
final class VolumePage implements Page {
    @Override
    public void draw(Sheet sheet) {
        Host host = sheet.host();
        // Pausing once more changes nothing in the game, and locks the screen again.
        Runnable leave = () -> {
            host.send(Command.Simple.PAUSE);
            host.close();
        };
        Box column = sheet.header(say(MenuText.SOUND), leave).centre(420, 220);
        HouseChanges.controls(sheet)
                .draw(column.top(110), HouseChanges.settings(host).volume());
        Button.of(say(MenuText.BACK_TO_GAME)).primary().draw(sheet, column.bottom(76), leave);
    }
}

package jackpottable.display.pages.owner;

import static jackpottable.display.widgets.ScreenWords.say;

import jackpottable.controller.owner.OwnerService;
import jackpottable.controller.owner.menu.MenuText;
import jackpottable.display.widgets.Box;
import jackpottable.display.widgets.Confirm;
import jackpottable.display.widgets.Host;
import jackpottable.display.widgets.Icon;
import jackpottable.display.widgets.Page;
import jackpottable.display.widgets.Sheet;

/** The last thing on the screen before the Pi stops. If the Pi will not, it offers the way back. */
final class ShutdownPage implements Page {
    private boolean refused;

    private ShutdownPage() {}

    static void ask(Host host, OwnerService service) {
        IdleLock.open(
                host,
                new Confirm(
                        say(MenuText.SHUT_DOWN_QUESTION),
                        say(MenuText.SHUT_DOWN_MEANS),
                        say(MenuText.SHUT_DOWN),
                        () -> begin(host, service)));
    }

    private static void begin(Host host, OwnerService service) {
        ShutdownPage page = new ShutdownPage();
        IdleLock.open(host, page);
        ScreenReplies.await(host, service.shutDown(), _ -> {}, () -> page.refused = true);
    }

    @Override
    public void draw(Sheet sheet) {
        if (refused) {
            Box body = sheet.header(say(MenuText.SHUT_DOWN), sheet.host()::close);
            Notes.announce(sheet, body, Icon.POWER, say(MenuText.STILL_RUNNING), say(MenuText.STILL_RUNNING_ADVICE));
        } else {
            Notes.announce(
                    sheet, sheet.bounds(), Icon.POWER, say(MenuText.SHUTTING_DOWN), say(MenuText.SHUTTING_DOWN_ADVICE));
        }
    }
}

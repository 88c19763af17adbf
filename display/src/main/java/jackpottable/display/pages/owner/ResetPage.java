package jackpottable.display.pages.owner;

import static jackpottable.display.widgets.ScreenWords.say;

import jackpottable.controller.owner.menu.MenuText;
import jackpottable.controller.table.Command;
import jackpottable.controller.table.OwnerCommand;
import jackpottable.display.widgets.Box;
import jackpottable.display.widgets.Button;
import jackpottable.display.widgets.Confirm;
import jackpottable.display.widgets.Host;
import jackpottable.display.widgets.Icon;
import jackpottable.display.widgets.Page;
import jackpottable.display.widgets.Sheet;
import java.util.List;

/** Resets the owner's settings or the records, each after a question. */
final class ResetPage implements Page {
    private record Reset(
            Icon icon, MenuText title, MenuText question, MenuText means, MenuText done, Command command) {}

    private static final Reset HOUSE = new Reset(
            Icon.SLIDERS,
            MenuText.RESET_HOUSE,
            MenuText.RESET_HOUSE_QUESTION,
            MenuText.RESET_HOUSE_MEANS,
            MenuText.RESET_HOUSE_DONE,
            OwnerCommand.Simple.RESET_HOUSE);
    private static final Reset RECORDS = new Reset(
            Icon.TROPHY,
            MenuText.RESET_RECORDS,
            MenuText.RESET_RECORDS_QUESTION,
            MenuText.RESET_RECORDS_MEANS,
            MenuText.RESET_RECORDS_DONE,
            OwnerCommand.Simple.RESET_RECORDS);

    @Override
    public void draw(Sheet sheet) {
        List<Box> cards = Layouts.halves(sheet, sheet.header(say(MenuText.RESET), sheet.host()::close));
        drawCard(sheet, cards.getFirst(), HOUSE);
        drawCard(sheet, cards.getLast(), RECORDS);
    }

    private static void drawCard(Sheet sheet, Box card, Reset reset) {
        Box key = Notes.card(sheet, card, reset.icon(), say(reset.means()));
        Button.of(say(reset.title())).draw(sheet, key, () -> ask(sheet.host(), reset));
    }

    private static void ask(Host host, Reset reset) {
        IdleLock.open(host, new Confirm(say(reset.question()), say(reset.means()), say(MenuText.RESET_NOW), () -> {
            host.send(reset.command());
            host.toast(say(reset.done()));
        }));
    }
}

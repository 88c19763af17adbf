package jackpottable.display.pages.owner;

import static jackpottable.display.widgets.ScreenWords.say;

import jackpottable.controller.game.Player;
import jackpottable.controller.owner.menu.RecordsText;
import jackpottable.controller.table.OwnerCommand;
import jackpottable.controller.text.Names;
import jackpottable.display.widgets.Box;
import jackpottable.display.widgets.Button;
import jackpottable.display.widgets.Confirm;
import jackpottable.display.widgets.Formats;
import jackpottable.display.widgets.Host;
import jackpottable.display.widgets.Icon;
import jackpottable.display.widgets.Keyboard;
import jackpottable.display.widgets.KitText;
import jackpottable.display.widgets.Page;
import jackpottable.display.widgets.Sheet;
import jackpottable.display.widgets.TouchArea;
import java.util.Iterator;
import java.util.List;

/** What the owner can do about one player. */
record PlayerActionsPage(Player player) implements Page {

    private record Key(Button button, Runnable action) {}

    @Override
    public void draw(Sheet sheet) {
        Host host = sheet.host();
        List<Key> keys = keys(host);
        int columns = sheet.portrait() ? 1 : 2;
        int rows = Math.ceilDiv(keys.size(), columns);
        Box inside = sheet.dialog(560, 92 + rows * (TouchArea.MIN_SIZE + Box.GAP));
        sheet.player(inside.top(44), player, 30);
        Iterator<Box> cells = inside.belowTop(48).grid(columns, rows, Box.GAP).iterator();
        for (Key key : keys) {
            key.button.draw(sheet, cells.next(), () -> {
                host.close();
                key.action.run();
            });
        }
    }

    private List<Key> keys(Host host) {
        String name = Formats.brief(player.name());
        Key cancel = new Key(Button.of(say(KitText.CANCEL)).quiet(), () -> {});
        if (host.snapshot().records().regulars().isBanned(player.id())) {
            return List.of(
                    new Key(
                            Button.of(say(RecordsText.LIFT_BAN)),
                            () -> host.send(new OwnerCommand.Ban(player.id(), false))),
                    cancel);
        }
        return List.of(
                opening(
                        host,
                        RecordsText.RENAME,
                        Icon.PEN,
                        new Keyboard(
                                say(RecordsText.NEW_NAME),
                                player.name(),
                                Names.MAX_LENGTH,
                                typed -> host.send(new OwnerCommand.Rename(player.id(), Names.drawable(typed))))),
                opening(host, RecordsText.MERGE, Icon.PEOPLE, new MergePage(player)),
                opening(
                        host,
                        RecordsText.BAN,
                        Icon.LOCK,
                        new Confirm(
                                say(RecordsText.BAN_QUESTION, name),
                                say(RecordsText.BAN_MEANS),
                                say(RecordsText.BAN),
                                () -> host.send(new OwnerCommand.Ban(player.id(), true)))),
                opening(
                        host,
                        RecordsText.REMOVE,
                        Icon.ERASE,
                        new Confirm(
                                say(RecordsText.REMOVE_QUESTION, name),
                                say(RecordsText.REMOVE_MEANS),
                                say(RecordsText.REMOVE),
                                () -> host.send(new OwnerCommand.Forget(player.name())))),
                cancel);
    }

    private static Key opening(Host host, RecordsText words, Icon icon, Page page) {
        return new Key(Button.of(say(words)).with(icon), () -> IdleLock.open(host, page));
    }

    @Override
    public boolean floats() {
        return true;
    }
}

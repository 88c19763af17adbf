package jackpottable.display.pages.owner;

import static jackpottable.display.widgets.ScreenWords.say;

import jackpottable.controller.game.Player;
import jackpottable.controller.owner.menu.RecordsText;
import jackpottable.controller.table.OwnerCommand;
import jackpottable.display.widgets.Box;
import jackpottable.display.widgets.Confirm;
import jackpottable.display.widgets.Formats;
import jackpottable.display.widgets.Host;
import jackpottable.display.widgets.Page;
import jackpottable.display.widgets.PlayerList;
import jackpottable.display.widgets.Sheet;
import jackpottable.display.widgets.TouchArea;
import java.util.List;

/** Chooses the regular whom a player turns out to be. */
final class MergePage implements Page {
    private final Player player;
    private final PlayerList list = new PlayerList();

    MergePage(Player player) {
        this.player = player;
    }

    @Override
    public void draw(Sheet sheet) {
        Host host = sheet.host();
        Box body = sheet.header(say(RecordsText.MERGE_WHOM, Formats.brief(player.name())), host::close);
        Box foot = body.bottom(TouchArea.MIN_SIZE);
        List<Player> others = host.snapshot().records().regulars().players().stream()
                .filter(other -> !other.id().equals(player.id()))
                .toList();
        list.draw(
                sheet,
                body.aboveBottom(foot.height()),
                foot.right(PlayerList.KEYS),
                others,
                page -> IdleLock.open(host, page),
                (other, cell) -> PlayerList.drawKey(sheet, cell, other, () -> ask(host, other)));
    }

    private void ask(Host host, Player into) {
        String name = Formats.brief(into.name());
        IdleLock.open(
                host,
                new Confirm(
                        say(RecordsText.MERGE_QUESTION, Formats.brief(player.name()), name),
                        say(RecordsText.MERGE_MEANS, name),
                        say(RecordsText.MERGE_YES),
                        () -> {
                            host.close();
                            host.send(new OwnerCommand.Merge(player.id(), into.id()));
                        }));
    }
}

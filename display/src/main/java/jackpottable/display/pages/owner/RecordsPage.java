package jackpottable.display.pages.owner;

import static jackpottable.display.widgets.ScreenWords.say;

import jackpottable.controller.game.Player;
import jackpottable.controller.owner.menu.RecordsText;
import jackpottable.controller.owner.menu.Seasons;
import jackpottable.controller.storage.history.Regulars;
import jackpottable.controller.storage.history.Season;
import jackpottable.controller.table.NameRules;
import jackpottable.controller.table.OwnerCommand;
import jackpottable.display.game.GameScreens;
import jackpottable.display.widgets.Box;
import jackpottable.display.widgets.Button;
import jackpottable.display.widgets.Choice;
import jackpottable.display.widgets.Confirm;
import jackpottable.display.widgets.Host;
import jackpottable.display.widgets.Icon;
import jackpottable.display.widgets.Page;
import jackpottable.display.widgets.Pager;
import jackpottable.display.widgets.Palette;
import jackpottable.display.widgets.PlayerList;
import jackpottable.display.widgets.ScreenWords;
import jackpottable.display.widgets.Sheet;
import jackpottable.display.widgets.TextStyle;
import jackpottable.display.widgets.TouchArea;
import java.util.List;
import java.util.Optional;

/** The owner's say over the records: players, the latest games, and the season. */
final class RecordsPage implements Page {
    private static final double KEY = TouchArea.MIN_SIZE;
    private static final List<RecordsText> TABS = List.of(RecordsText.PLAYERS, RecordsText.GAMES, RecordsText.SEASON);

    private final PlayerList players = new PlayerList();
    private final LatestGames latest;
    private RecordsText tab = RecordsText.PLAYERS;

    RecordsPage(List<GameScreens<?>> games) {
        latest = new LatestGames(games);
    }

    @Override
    public void draw(Sheet sheet) {
        Box body = sheet.header(say(RecordsText.TITLE), sheet.host()::close);
        Box tabs = body.top(KEY);
        body = body.belowTop(KEY);
        new Choice<>(TABS, ScreenWords::say).draw(sheet, tabs, tab, chosen -> tab = chosen);
        Box keys = (sheet.portrait() ? body.bottom(KEY) : sheet.bounds().top(KEY)).right(PlayerList.KEYS);
        Box list = sheet.portrait() ? body.aboveBottom(KEY) : body;
        switch (tab) {
            case PLAYERS -> drawPlayers(sheet, list, keys);
            case GAMES -> latest.draw(sheet, list, keys.right(Pager.WIDTH));
            default -> drawSeason(sheet, body);
        }
    }

    private void drawPlayers(Sheet sheet, Box room, Box keys) {
        Host host = sheet.host();
        Regulars regulars = host.snapshot().records().regulars();
        List<Player> known = NameRules.of(host.snapshot()).everyone();
        if (known.isEmpty()) {
            Notes.announce(sheet, room, Icon.PERSON, say(RecordsText.NO_PLAYERS), say(RecordsText.NO_PLAYERS_MEANS));
            return;
        }
        players.draw(sheet, room, keys, known, page -> IdleLock.open(host, page), (player, cell) -> {
            Runnable open = () -> IdleLock.open(host, new PlayerActionsPage(player));
            if (regulars.isBanned(player.id())) {
                drawBanned(sheet, cell, player, open);
            } else {
                PlayerList.drawKey(sheet, cell, player, open);
            }
        });
    }

    private static void drawBanned(Sheet sheet, Box cell, Player player, Runnable open) {
        sheet.panel(cell);
        Box inside = cell.centre(cell.width() - 20, 48);
        sheet.add(Icon.LOCK.in(inside.left(38).inset(6), Palette.WARNING));
        sheet.text(
                inside.afterLeft(38).top(28),
                player.name(),
                TextStyle.bold(21, sheet.palette().muted()));
        sheet.text(inside.afterLeft(38).bottom(20), say(RecordsText.BANNED), TextStyle.plain(15, Palette.WARNING));
        sheet.touch(cell, player.name(), open);
    }

    private static void drawSeason(Sheet sheet, Box room) {
        Host host = sheet.host();
        Optional<Season> season = host.snapshot().records().season();
        int next = season.map(Season::number).orElse(0) + 1;
        Box key = Notes.card(sheet, room, Icon.TROPHY, say(Seasons.describe(season)));
        Button.of(say(RecordsText.START_SEASON, next))
                .draw(
                        sheet,
                        key.centre(Math.min(360, key.width()), key.height()),
                        () -> IdleLock.open(
                                host,
                                new Confirm(
                                        say(RecordsText.START_SEASON_QUESTION, next),
                                        say(RecordsText.START_SEASON_MEANS),
                                        say(RecordsText.START_SEASON_YES),
                                        () -> host.send(new OwnerCommand.StartSeason()))));
    }
}

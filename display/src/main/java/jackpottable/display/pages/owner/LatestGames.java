package jackpottable.display.pages.owner;

import static jackpottable.display.widgets.ScreenWords.say;

import jackpottable.controller.owner.menu.RecordsText;
import jackpottable.controller.storage.history.ScoredGame;
import jackpottable.controller.table.OwnerCommand;
import jackpottable.controller.text.Dates;
import jackpottable.display.game.GameScreens;
import jackpottable.display.widgets.Box;
import jackpottable.display.widgets.Button;
import jackpottable.display.widgets.Confirm;
import jackpottable.display.widgets.Formats;
import jackpottable.display.widgets.Host;
import jackpottable.display.widgets.Icon;
import jackpottable.display.widgets.Pager;
import jackpottable.display.widgets.Palette;
import jackpottable.display.widgets.Sheet;
import jackpottable.display.widgets.TextStyle;
import jackpottable.display.widgets.TouchArea;
import java.util.List;

/** The latest games, newest first, each with a key that voids it or lets it count again. */
final class LatestGames {
    private static final double KEY_WIDTH = 130;

    private final List<GameScreens<?>> games;
    private final Pager pager = new Pager();

    LatestGames(List<GameScreens<?>> games) {
        this.games = games;
    }

    void draw(Sheet sheet, Box room, Box keys) {
        List<ScoredGame> latest = sheet.host().snapshot().records().latestGames();
        if (latest.isEmpty()) {
            Notes.announce(
                    sheet,
                    room,
                    Icon.TROPHY,
                    say(RecordsText.NO_GAMES),
                    say(RecordsText.NO_GAMES_MEANS, ScoredGame.LATEST));
            return;
        }
        pager.draw(
                sheet,
                latest,
                room.rowsOf(sheet.portrait() ? 82 : TouchArea.MIN_SIZE),
                keys,
                (game, row) -> drawGame(sheet, row, game));
    }

    private void drawGame(Sheet sheet, Box row, ScoredGame game) {
        Host host = sheet.host();
        Palette palette = sheet.palette();
        Box card = row.beforeRight(KEY_WIDTH);
        sheet.panel(card);
        Box words = card.inset(14, 6);
        sheet.text(words.top(28), headline(game), TextStyle.bold(21, game.counts() ? palette.text() : Palette.WARNING));
        sheet.text(
                words.belowTop(20),
                details(game),
                TextStyle.plain(15, palette.muted()).lines(2));
        if (game.voided()) {
            Button.of(say(RecordsText.COUNT_AGAIN))
                    .quiet()
                    .draw(sheet, row.right(KEY_WIDTH), () -> host.send(new OwnerCommand.VoidGame(game.id(), false)));
        } else {
            Button.of(say(RecordsText.VOID))
                    .enabledIf(game.counts())
                    .draw(
                            sheet,
                            row.right(KEY_WIDTH),
                            () -> IdleLock.open(
                                    host,
                                    new Confirm(
                                            say(RecordsText.VOID_QUESTION),
                                            say(RecordsText.VOID_MEANS),
                                            say(RecordsText.VOID),
                                            () -> host.send(new OwnerCommand.VoidGame(game.id(), true)))));
        }
    }

    private static String headline(ScoredGame game) {
        if (!game.counts()) {
            return say(game.voided() ? RecordsText.VOIDED : RecordsText.WALKOVER);
        }
        return game.winners().isEmpty()
                ? say(RecordsText.NO_WINNER)
                : say(RecordsText.WON_BY, Formats.names(game.winners(), 2));
    }

    private String details(ScoredGame game) {
        String title = games.stream()
                .filter(each -> each.id().equals(game.game()))
                .map(GameScreens::title)
                .findFirst()
                .orElseGet(game.game()::name);
        return say(
                RecordsText.GAME_DETAILS,
                game.finished().map(time -> say(Dates.SHORT.of(time))).orElseGet(() -> say(RecordsText.UNDATED)),
                title,
                Formats.names(game.players(), 3));
    }
}

package jackpottable.display.pages.start;

import static jackpottable.display.widgets.ScreenWords.say;

import jackpottable.controller.storage.history.Leaderboards;
import jackpottable.controller.storage.history.RecordPeriod;
import jackpottable.controller.storage.history.Records;
import jackpottable.display.game.GameScreens;
import jackpottable.display.widgets.Box;
import jackpottable.display.widgets.Button;
import jackpottable.display.widgets.Choice;
import jackpottable.display.widgets.Host;
import jackpottable.display.widgets.Icon;
import jackpottable.display.widgets.KitText;
import jackpottable.display.widgets.Page;
import jackpottable.display.widgets.Palette;
import jackpottable.display.widgets.Sheet;
import jackpottable.display.widgets.TextStyle;
import jackpottable.display.widgets.TouchArea;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;

/** The best ten for wins, jackpots and comebacks, by game and period. */
final class LeaderboardPage implements Page {
    private static final int PLACES = 10;
    private static final double KEY = TouchArea.MIN_SIZE;

    private final List<GameScreens<?>> games;
    private final PeriodChoice period = new PeriodChoice(RecordPeriod.TONIGHT);

    /** Empty for all games together. */
    private Optional<GameScreens<?>> game;

    /** It opens on the game that was played last. */
    LeaderboardPage(List<GameScreens<?>> games, Records records) {
        this.games = games;
        game = records.latestGames().stream()
                .limit(1)
                .<GameScreens<?>>flatMap(last -> games.stream()
                        .filter(each -> games.size() > 1 && each.id().equals(last.game())))
                .findFirst();
    }

    @Override
    public void draw(Sheet sheet) {
        Records records = sheet.host().snapshot().records();
        Box page = drawBar(sheet);
        period.draw(sheet, page.bottom(KEY));
        Leaderboards boards = game.map(one -> records.boards(period.chosen(), one.id()))
                .orElseGet(() -> records.boards(period.chosen()));
        Box room = page.aboveBottom(KEY);
        Iterator<Box> cards = (sheet.portrait() ? room.rows(3) : room.columns(3)).iterator();
        for (Ranking ranking : Ranking.values()) {
            drawBoard(sheet, cards.next(), ranking.title(), ranking.places(boards));
        }
    }

    /** On a wide screen, the choice of game stands in place of the title. Returns the rest of the page. */
    private Box drawBar(Sheet sheet) {
        Host host = sheet.host();
        Box bar = sheet.bounds().top(KEY);
        Button.of(say(BoardText.REGULARS))
                .with(Icon.PERSON)
                .quiet()
                .draw(sheet, bar.right(160), () -> host.open(new ProfilesPage(games)));
        if (games.size() > 1 && !sheet.portrait()) {
            Button.icon(Icon.BACK, say(KitText.BACK)).draw(sheet, bar.left(KEY), host::close);
            drawGames(sheet, bar.afterLeft(KEY).beforeRight(160));
            return sheet.bounds().belowTop(KEY);
        }
        Box page = sheet.header(say(AttractText.LEADERBOARDS), host::close);
        if (games.size() == 1) {
            return page;
        }
        drawGames(sheet, page.top(KEY));
        return page.belowTop(KEY);
    }

    private void drawGames(Sheet sheet, Box box) {
        List<Optional<GameScreens<?>>> choices = new ArrayList<>();
        games.forEach(each -> choices.add(Optional.of(each)));
        choices.add(Optional.empty());
        new Choice<>(choices, choice -> choice.map(GameScreens::title).orElseGet(() -> say(BoardText.ALL_GAMES)))
                .draw(sheet, box, game, choice -> game = choice);
    }

    private static void drawBoard(Sheet sheet, Box card, String title, List<Leaderboards.Place> places) {
        Palette palette = sheet.palette();
        sheet.panel(card);
        Box inside = card.inset(10, 6);
        sheet.text(inside.top(26), title, TextStyle.bold(19, palette.accent()).centred());
        Box list = inside.belowTop(20);
        if (places.isEmpty()) {
            sheet.text(
                    list.inset(10),
                    say(BoardText.NOBODY),
                    TextStyle.plain(17, palette.muted()).centred().lines(4));
            return;
        }
        List<Box> rows = !sheet.portrait()
                ? list.grid(1, PLACES, 0)
                : list.columns(2).stream()
                        .flatMap(half -> half.grid(1, PLACES / 2, 0).stream())
                        .toList();
        List<Integer> values = places.stream().map(Leaderboards.Place::value).toList();
        for (int index = 0; index < PLACES; index++) {
            Box row = rows.get(index);
            if (index < places.size()) {
                drawPlace(sheet, row, values.indexOf(values.get(index)) + 1, places.get(index));
            } else {
                sheet.text(
                        row.left(32),
                        String.valueOf(index + 1),
                        TextStyle.plain(15, palette.line()).centred());
                sheet.fill(row.afterLeft(28).beforeRight(0).centre(row.width() - 44, 1), palette.line());
            }
        }
    }

    private static void drawPlace(Sheet sheet, Box row, int rank, Leaderboards.Place place) {
        Palette palette = sheet.palette();
        if (rank == 1) {
            sheet.add(row.inset(0, 1).rounded(8, Palette.faded(palette.accent(), 0.16)));
            sheet.add(Icon.CROWN.in(row.left(32).centre(20, 20), palette.accent()));
        } else {
            sheet.text(
                    row.left(32),
                    String.valueOf(rank),
                    TextStyle.plain(15, palette.muted()).centred());
        }
        sheet.text(row.afterLeft(28).beforeRight(44), say(place.called()), TextStyle.bold(18, palette.text()));
        sheet.text(
                row.right(50).left(42),
                String.valueOf(place.value()),
                TextStyle.bold(18, palette.accent()).flushRight());
    }
}

package jackpottable.display.pages.start;

import static jackpottable.display.widgets.ScreenWords.say;

import jackpottable.controller.game.Player;
import jackpottable.controller.storage.history.Leaderboards;
import jackpottable.controller.storage.history.PlayerRecord;
import jackpottable.controller.storage.history.RecordPeriod;
import jackpottable.controller.storage.history.Records;
import jackpottable.display.game.GameScreens;
import jackpottable.display.widgets.Badge;
import jackpottable.display.widgets.Box;
import jackpottable.display.widgets.Button;
import jackpottable.display.widgets.Icon;
import jackpottable.display.widgets.KitText;
import jackpottable.display.widgets.Page;
import jackpottable.display.widgets.Palette;
import jackpottable.display.widgets.Sheet;
import jackpottable.display.widgets.TextStyle;
import jackpottable.display.widgets.TouchArea;
import java.util.Iterator;
import java.util.List;
import javafx.scene.paint.Color;

/** A regular's own record in each game. A crown marks each figure that tops its leaderboard. */
final class ProfilePage implements Page {
    private static final double KEY = TouchArea.MIN_SIZE;
    private static final double TALLEST_CARD = 200;

    private final List<GameScreens<?>> games;
    private final Player player;
    private final PeriodChoice period = new PeriodChoice(RecordPeriod.ALL_TIME);

    private record Figure(BoardText caption, int value, List<Leaderboards.Place> board) {
        boolean best() {
            return value > 0 && !board.isEmpty() && board.getFirst().value() == value;
        }
    }

    ProfilePage(List<GameScreens<?>> games, Player player) {
        this.games = games;
        this.player = player;
    }

    @Override
    public void draw(Sheet sheet) {
        Box page = sheet.bounds();
        Button.icon(Icon.BACK, say(KitText.BACK)).draw(sheet, page.top(KEY).left(KEY), sheet.host()::close);
        drawBanner(sheet, page.top(KEY).afterLeft(KEY));
        period.draw(sheet, page.bottom(KEY));
        Box room = page.belowTop(KEY).aboveBottom(KEY);
        Iterator<Box> cards = room.top(Math.min(room.height(), games.size() * TALLEST_CARD))
                .rows(games.size())
                .iterator();
        games.forEach(game -> drawGame(sheet, cards.next(), game));
    }

    private void drawBanner(Sheet sheet, Box box) {
        Palette palette = sheet.palette();
        sheet.fill(box, Palette.lit(palette.of(player)));
        Box inside = box.inset(12, 8);
        sheet.add(Badge.inverse(inside.left(inside.height()), player, sheet));
        sheet.text(
                inside.afterLeft(inside.height() + 4),
                player.name(),
                TextStyle.bold(34, palette.night()).lines(2));
    }

    private void drawGame(Sheet sheet, Box card, GameScreens<?> game) {
        Palette palette = sheet.palette();
        Records records = sheet.host().snapshot().records();
        PlayerRecord record = records.of(player.id(), period.chosen(), game.id());
        Leaderboards boards = records.boards(period.chosen(), game.id());
        sheet.panel(card);
        Box inside = card.inset(14, 6);
        sheet.text(
                sheet.portrait() ? inside.top(40) : inside.left(160),
                game.title(),
                TextStyle.bold(23, record.games() > 0 ? palette.accent() : palette.muted())
                        .lines(2));
        Box rest = sheet.portrait() ? inside.belowTop(36) : inside.afterLeft(160);
        if (record.games() == 0) {
            sheet.text(
                    rest,
                    say(BoardText.NOT_PLAYED),
                    TextStyle.plain(18, palette.muted()).centred());
            return;
        }
        List<Figure> figures = List.of(
                new Figure(BoardText.PLAYED, record.games(), List.of()),
                new Figure(BoardText.WON, record.wins(), boards.wins()),
                new Figure(BoardText.OWN_JACKPOT, record.jackpot(), boards.jackpots()),
                new Figure(BoardText.OWN_COMEBACK, record.comeback(), boards.comebacks()));
        Iterator<Box> cells = rest.columns(figures.size()).iterator();
        figures.forEach(figure -> drawFigure(sheet, cells.next(), figure));
    }

    private static void drawFigure(Sheet sheet, Box cell, Figure figure) {
        Palette palette = sheet.palette();
        double caption = sheet.portrait() ? 40 : 22;
        Box block = cell.centre(cell.width(), caption + 44);
        sheet.text(
                block.top(caption),
                say(figure.caption),
                TextStyle.plain(15, palette.muted()).centred().lines(2));
        Color ink = figure.value == 0 ? Palette.faded(palette.muted(), 0.6) : palette.text();
        TextStyle type =
                TextStyle.bold(34, figure.best() ? palette.accent() : ink).centred();
        String value = String.valueOf(figure.value);
        Box number = block.bottom(44);
        if (figure.best()) {
            number = number.centre(Math.min(number.width(), type.widthOf(value) + 32), number.height());
            sheet.add(Icon.CROWN.in(number.left(22), palette.accent()));
            number = number.afterLeft(20);
        }
        sheet.text(number, value, type);
    }
}

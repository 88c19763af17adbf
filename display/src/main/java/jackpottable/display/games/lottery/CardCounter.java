package jackpottable.display.games.lottery;

import static jackpottable.display.widgets.ScreenWords.say;

import jackpottable.controller.game.Action;
import jackpottable.controller.game.Player;
import jackpottable.controller.games.lottery.LotteryMove;
import jackpottable.controller.games.lottery.LotteryText;
import jackpottable.controller.games.lottery.rules.Block;
import jackpottable.controller.games.lottery.rules.Count;
import jackpottable.controller.games.lottery.rules.Score;
import jackpottable.controller.games.lottery.rules.Tableau;
import jackpottable.display.widgets.Box;
import jackpottable.display.widgets.Button;
import jackpottable.display.widgets.Formats;
import jackpottable.display.widgets.Host;
import jackpottable.display.widgets.Palette;
import jackpottable.display.widgets.Sheet;
import jackpottable.display.widgets.TextStyle;
import jackpottable.display.widgets.TouchArea;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/** Companion mode after the lottery: each player in turn taps two numbers, the cards in their blocks and in hand. */
final class CardCounter {
    private static final int COLUMNS = 7;
    private static final int ROWS = 3;
    /** The last key turns the page. */
    private static final int NUMBERS = COLUMNS * ROWS - 1;

    private static final double LIST_WIDTH = 340;
    private static final double HEADINGS = 22;

    private OptionalInt correcting = OptionalInt.empty();
    private OptionalInt blocks = OptionalInt.empty();
    private int lowest;

    void draw(Sheet sheet, LotteryMoment moment, TopBar bar) {
        Tableau tableau = moment.tableau();
        OptionalInt asked = IntStream.concat(
                        correcting.stream(),
                        tableau.sheet().present().stream()
                                .filter(seat -> !tableau.counts().containsKey(seat))
                                .mapToInt(seat -> seat))
                .findFirst();
        Box body = bar.body();
        double listHeight = HEADINGS + tableau.seats() * TouchArea.MIN_SIZE;
        bar.headline(sheet, say(LotteryText.COUNT_UP));
        drawList(sheet, sheet.portrait() ? body.top(listHeight) : body.left(LIST_WIDTH), moment, asked);
        Box pad = sheet.portrait() ? body.belowTop(listHeight) : body.afterLeft(LIST_WIDTH);
        asked.ifPresentOrElse(seat -> drawPad(sheet, pad, moment.player(seat), seat), () -> drawScoreKey(sheet, pad));
    }

    private void drawList(Sheet sheet, Box box, LotteryMoment moment, OptionalInt asked) {
        Palette palette = sheet.palette();
        List<LotteryText> headings = List.of(LotteryText.BLOCKS, LotteryText.HAND, LotteryText.THIS_ROUND);
        for (int column = 0; column < headings.size(); column++) {
            sheet.text(
                    cells(box.top(HEADINGS)).get(column),
                    say(headings.get(column)),
                    TextStyle.bold(15, palette.muted()).centred());
        }
        List<Box> rows = LotteryLayouts.rows(
                box.bottom(box.height() - HEADINGS), moment.tableau().seats(), 190, 0);
        for (int seat = 0; seat < rows.size(); seat++) {
            drawRow(sheet, rows.get(seat), moment, seat, asked.equals(OptionalInt.of(seat)));
        }
    }

    private void drawRow(Sheet sheet, Box row, LotteryMoment moment, int seat, boolean asked) {
        Palette palette = sheet.palette();
        Tableau tableau = moment.tableau();
        SeatCard.frame(sheet, row.inset(0, 1.5), moment.player(seat), asked);
        SeatCard.drawName(sheet, row.beforeRight(180).inset(8, 0).centre(row.width() - 200, 28), moment, seat);
        List<Box> cells = cells(row);
        TextStyle figure = TextStyle.bold(26, palette.text()).centred();
        if (asked) {
            blocks.ifPresent(count -> sheet.text(cells.getFirst(), String.valueOf(count), figure));
            sheet.text(
                    cells.get(blocks.isPresent() ? 1 : 0),
                    "?",
                    TextStyle.bold(26, palette.accent()).centred());
        } else if (tableau.counts().containsKey(seat)) {
            Score score = tableau.score(seat);
            sheet.text(cells.get(0), String.valueOf(score.blocks()), figure);
            sheet.text(cells.get(1), String.valueOf(score.hand()), figure);
            sheet.text(
                    cells.get(2),
                    ScoreTable.signed(score.total()),
                    TextStyle.bold(26, palette.accent()).centred());
        }
        if (!moment.hasLeft(seat)) {
            sheet.touch(row, Formats.name(moment.player(seat)), () -> ask(OptionalInt.of(seat)));
        }
    }

    private static List<Box> cells(Box row) {
        return row.right(184).left(180).grid(3, 1, 0);
    }

    private void drawPad(Sheet sheet, Box box, Player player, int seat) {
        LotteryText question = blocks.isEmpty() ? LotteryText.IN_BLOCKS : LotteryText.IN_HAND;
        new Banner(player, Formats.name(player), say(question)).draw(sheet, box.top(TouchArea.MIN_SIZE));
        Box room = box.belowTop(TouchArea.MIN_SIZE);
        List<Box> keys = room.top(Math.min(room.height(), ROWS * 102)).grid(COLUMNS, ROWS, 4);
        for (int key = 0; key < NUMBERS; key++) {
            int number = lowest + key;
            boolean possible = blocks.isPresent() || number == 0 || number >= Block.MIN_SIZE;
            Button.of(String.valueOf(number))
                    .enabledIf(possible)
                    .draw(sheet, keys.get(key), () -> enter(sheet.host(), seat, number));
        }
        int nextPage = lowest + NUMBERS > Count.MAX ? 0 : lowest + NUMBERS;
        Button.of(say(LotteryText.MORE_NUMBERS, nextPage)).quiet().draw(sheet, keys.getLast(), () -> lowest = nextPage);
    }

    private void enter(Host host, int seat, int number) {
        if (blocks.isEmpty()) {
            blocks = OptionalInt.of(number);
            lowest = 0;
        } else {
            host.act(new LotteryMove.Counted(seat, new Count(blocks.getAsInt(), number)));
            ask(OptionalInt.empty());
        }
    }

    private void ask(OptionalInt seat) {
        correcting = seat;
        blocks = OptionalInt.empty();
        lowest = 0;
    }

    private static void drawScoreKey(Sheet sheet, Box box) {
        Box middle = box.centre(Math.min(box.width(), 340), 170);
        sheet.text(
                middle.top(70),
                say(LotteryText.ALL_COUNTED),
                TextStyle.plain(21, sheet.palette().text()).centred().lines(2));
        Button.of(say(LotteryText.SCORE_ROUND))
                .primary()
                .draw(sheet, middle.bottom(84), () -> sheet.host().act(Action.ROLL));
    }
}

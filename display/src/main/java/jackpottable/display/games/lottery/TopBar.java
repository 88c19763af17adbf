package jackpottable.display.games.lottery;

import static jackpottable.display.widgets.ScreenWords.say;

import jackpottable.controller.games.lottery.Advice;
import jackpottable.controller.games.lottery.LotteryText;
import jackpottable.controller.games.lottery.rules.PrizeCard;
import jackpottable.controller.games.lottery.rules.RoundStage;
import jackpottable.controller.games.lottery.rules.ScoreSheet;
import jackpottable.controller.games.lottery.rules.Tableau;
import jackpottable.controller.games.lottery.rules.Token;
import jackpottable.controller.table.Command;
import jackpottable.display.widgets.Box;
import jackpottable.display.widgets.Button;
import jackpottable.display.widgets.Icon;
import jackpottable.display.widgets.KitText;
import jackpottable.display.widgets.Palette;
import jackpottable.display.widgets.Sheet;
import jackpottable.display.widgets.TextStyle;
import jackpottable.display.widgets.TouchArea;
import java.util.List;

/**
 * What every part of a round has on top: the round and its deck, the prize card, and the pause key.
 *
 * @param middle the room in the bar that is left for the page
 * @param body the room below the bar
 */
record TopBar(Box middle, Box body) {
    private static final double HEIGHT = TouchArea.MIN_SIZE;
    private static final double ROUND_WIDTH = 122;
    private static final double PRIZES_WIDTH = 192;
    private static final double SECOND_ROW = 40;

    /** {@code tokens} are those that have landed so far. */
    static TopBar draw(Sheet sheet, LotteryMoment moment, List<Token> tokens, Guide guide) {
        Box page = sheet.bounds();
        Box bar = page.top(HEIGHT);
        Box rest = bar.afterLeft(ROUND_WIDTH).beforeRight(HEIGHT);
        drawRound(sheet, bar.left(ROUND_WIDTH), moment, guide);
        drawPrizes(
                sheet,
                sheet.portrait() ? rest : rest.left(PRIZES_WIDTH),
                moment.tableau().prizes(),
                tokens);
        Button.icon(Icon.PAUSE, say(KitText.PAUSE))
                .draw(sheet, bar.right(HEIGHT), () -> sheet.host().send(Command.Simple.PAUSE));
        Box below = page.belowTop(HEIGHT - 2);
        return sheet.portrait()
                ? new TopBar(below.top(SECOND_ROW), below.belowTop(SECOND_ROW - 2))
                : new TopBar(rest.afterLeft(PRIZES_WIDTH), below);
    }

    void headline(Sheet sheet, String text) {
        sheet.text(
                middle.inset(4, 0),
                text,
                TextStyle.bold(27, sheet.palette().accent()).centred().lines(2));
    }

    private static void drawRound(Sheet sheet, Box box, LotteryMoment moment, Guide guide) {
        Tableau tableau = moment.tableau();
        Palette palette = sheet.palette();
        boolean hasDeck = !tableau.companion() && tableau.round().stage() == RoundStage.PLAYING;
        boolean runningOut = hasDeck && tableau.deckSize() < tableau.seats();
        sheet.panel(box.inset(0.5));
        Box inside = box.inset(6, 4);
        sheet.text(
                inside.top(28),
                say(LotteryText.ROUND, tableau.round().index() + 1),
                TextStyle.bold(22, palette.text()).centred());
        sheet.text(
                inside.bottom(20),
                hasDeck ? say(LotteryText.DECK, tableau.deckSize()) : say(LotteryText.OF_ROUNDS, ScoreSheet.ROUNDS),
                TextStyle.bold(15, runningOut ? Palette.WARNING : palette.muted())
                        .centred());
        if (!tableau.sheet().rounds().isEmpty()) {
            sheet.touch(box, say(LotteryText.SCORES), () -> sheet.host().open(new ScoreTable(moment.match()).page()));
        } else if (Advice.isGuided(tableau)) {
            sheet.touch(box, say(LotteryText.TEACH_ME), guide::start);
        }
    }

    /** Three tickets, each of which gets its token once that is drawn. */
    static void drawPrizes(Sheet sheet, Box box, PrizeCard card, List<Token> tokens) {
        Palette palette = sheet.palette();
        List<Box> tickets = box.grid(PrizeCard.PRIZES, 1, 3);
        for (int draw = 0; draw < tickets.size(); draw++) {
            Box ticket = tickets.get(draw);
            sheet.add(ticket.inset(0.5).rounded(8, palette.tinted(palette.accent(), 0.2)))
                    .setStroke(Palette.faded(palette.accent(), 0.7));
            Box head = ticket.inset(3).top(draw < tokens.size() ? 27 : 19);
            if (draw < tokens.size()) {
                TokenArt.draw(sheet, head, tokens.get(draw));
            } else {
                sheet.text(
                        head,
                        say(LotteryText.PRIZE, draw + 1),
                        TextStyle.plain(13, palette.text()).centred());
            }
            sheet.text(
                    ticket.inset(2).bottom(ticket.height() - head.height() - 5),
                    say(LotteryText.PLUS, card.prizes().get(draw)),
                    TextStyle.bold(25, palette.accent()).centred());
        }
    }
}

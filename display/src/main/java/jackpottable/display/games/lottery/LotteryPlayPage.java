package jackpottable.display.games.lottery;

import static jackpottable.display.widgets.ScreenWords.say;

import jackpottable.controller.game.Action;
import jackpottable.controller.games.lottery.LotteryMove;
import jackpottable.controller.games.lottery.LotteryText;
import jackpottable.controller.games.lottery.LotteryView;
import jackpottable.controller.games.lottery.rules.RoundStage;
import jackpottable.controller.games.lottery.rules.ScoreSheet;
import jackpottable.display.widgets.Box;
import jackpottable.display.widgets.Button;
import jackpottable.display.widgets.Page;
import jackpottable.display.widgets.Sheet;
import jackpottable.display.widgets.TouchArea;
import java.util.Optional;

/** A game under way. It shows the part of the round that is on, once the show of the part before has ended. */
final class LotteryPlayPage implements Page {
    private final Guide guide = new Guide();
    private final CardTable cardTable = new CardTable(guide);
    private final DiceKeeper diceKeeper = new DiceKeeper();
    private CardCounter cardCounter = new CardCounter();
    private Optional<ScoreTable> scoreTable = Optional.empty();

    @Override
    public void draw(Sheet sheet) {
        LotteryMoment moment = LotteryMoment.of(sheet.host());
        DrawProgress draw = DrawProgress.at(sheet, moment);
        TopBar bar = TopBar.draw(sheet, moment, draw.known(), guide);
        RoundStage stage = moment.round().stage();
        boolean companion = moment.tableau().companion();
        if (stage != RoundStage.COUNTING) {
            cardCounter = new CardCounter();
        }
        Optional<LotteryView.News> landing = moment.view()
                .latest()
                .filter(news -> news.move() instanceof LotteryMove.Rerolled
                        && lingers(sheet, moment, LotteryView.REROLL_MILLIS));
        if (stage == RoundStage.PLAYING && companion) {
            diceKeeper.draw(sheet, moment, bar);
        } else if (stage == RoundStage.PLAYING
                || (endedWithCards(moment) && lingers(sheet, moment, LotteryView.ROUND_END_MILLIS))) {
            cardTable.draw(sheet, moment, bar);
        } else if (stage == RoundStage.REROLLING || landing.isPresent()) {
            new Reroll(moment, guide).draw(sheet, bar, landing);
        } else if (stage == RoundStage.SCORED) {
            drawScores(sheet, moment, bar);
        } else if (stage == RoundStage.COUNTING && companion && draw.timeline().isEmpty()) {
            cardCounter.draw(sheet, moment, bar);
        } else {
            new LotteryShow(moment, draw, guide).draw(sheet, bar);
        }
    }

    private static boolean endedWithCards(LotteryMoment moment) {
        return moment.latest()
                .filter(move -> move instanceof LotteryMove.Played || move instanceof LotteryMove.Passed)
                .isPresent();
    }

    private static boolean lingers(Sheet sheet, LotteryMoment moment, int millis) {
        return !moment.inSuspense() && !moment.reached(sheet, millis);
    }

    private void drawScores(Sheet sheet, LotteryMoment moment, TopBar bar) {
        ScoreSheet scores = moment.tableau().sheet();
        ScoreTable table =
                scoreTable.filter(kept -> kept.shows(scores)).orElseGet(() -> new ScoreTable(moment.match()));
        scoreTable = Optional.of(table);
        bar.headline(sheet, say(LotteryText.AFTER_ROUND, scores.rounds().size()));
        if (scores.decided()) {
            table.draw(sheet, bar.body());
            return;
        }
        Box keys = bar.body().bottom(TouchArea.MIN_SIZE);
        table.drawRound(sheet, bar.body().aboveBottom(keys.height()));
        if (scores.rounds().size() > 1) {
            table.drawTabs(sheet, keys.columns(2).getFirst());
        }
        Button.of(say(LotteryText.NEXT_ROUND, scores.rounds().size() + 1))
                .primary()
                .enabledIf(!moment.inSuspense())
                .draw(
                        sheet,
                        UndoKey.before(sheet, keys.columns(2).getLast(), moment),
                        () -> sheet.host().act(Action.ROLL));
    }
}

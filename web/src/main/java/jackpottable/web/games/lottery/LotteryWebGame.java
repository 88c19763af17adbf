package jackpottable.web.games.lottery;

import com.fasterxml.jackson.databind.JsonNode;
import jackpottable.controller.game.Action;
import jackpottable.controller.game.GameId;
import jackpottable.controller.games.lottery.GuideText;
import jackpottable.controller.games.lottery.LotteryGame;
import jackpottable.controller.games.lottery.LotteryMove;
import jackpottable.controller.games.lottery.LotterySettingText;
import jackpottable.controller.games.lottery.LotteryText;
import jackpottable.controller.games.lottery.LotteryView;
import jackpottable.controller.table.MatchView;
import jackpottable.controller.text.Phrase;
import jackpottable.controller.text.Refusal;
import jackpottable.web.access.AccessRefusal;
import jackpottable.web.game.WebGame;
import jackpottable.web.page.Words;
import java.util.List;
import java.util.Optional;

/** Thanks a Lottery on the pages. */
public final class LotteryWebGame implements WebGame {
    @Override
    public GameId id() {
        return LotteryGame.ID;
    }

    @Override
    public List<Phrase> words() {
        return Words.all(LotteryText.values(), LotterySettingText.values(), GuideText.values());
    }

    @Override
    public List<Phrase> tvWords() {
        return Words.all(LotteryText.values(), LotterySettingText.values());
    }

    @Override
    public Record board(MatchView match) {
        return LotteryBoard.of(view(match));
    }

    @Override
    public Optional<Record> hand(MatchView match, int seat) {
        return SeatHand.of(view(match), seat).map(hand -> hand);
    }

    @Override
    public Record advise(MatchView match, int seat, JsonNode question) {
        return SeatHand.ways(
                view(match),
                seat,
                WebGame.read(question, SeatHand.ChosenCards.class).cards());
    }

    /** A script sends a choice as the journal keeps it. A move in which chance has a say is no choice. */
    @Override
    public Action action(JsonNode move) {
        if (WebGame.read(move, LotteryMove.class) instanceof LotteryMove.Choice choice) {
            return choice;
        }
        throw new Refusal(AccessRefusal.MALFORMED);
    }

    private static LotteryView view(MatchView match) {
        return (LotteryView) match.view();
    }
}

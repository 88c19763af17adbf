package jackpottable.display.games.lottery;

import static jackpottable.display.widgets.ScreenWords.say;

import jackpottable.controller.game.Player;
import jackpottable.controller.games.lottery.LotteryText;
import jackpottable.controller.games.lottery.rules.Play;
import jackpottable.controller.games.lottery.rules.RoundEnd;
import jackpottable.controller.games.lottery.rules.Token;
import jackpottable.display.widgets.Formats;

/** Puts what has just happened into words. */
final class LotteryCommentary {
    private LotteryCommentary() {}

    /** For a seat whose hand is not on this screen: a bot's, or a phone's. */
    static Banner playSoFar(LotteryMoment moment) {
        int seat = moment.round().turn();
        String deed = moment.latestPlay().map(play -> deed(moment, play)).orElseGet(() -> say(LotteryText.IS_PLAYING));
        return new Banner(moment.player(seat), whoseTurn(moment), deed);
    }

    static String whoseTurn(LotteryMoment moment) {
        return say(
                moment.tableau().lastTurn() ? LotteryText.LAST_TURN : LotteryText.HAND_OVER,
                moment.name(moment.round().turn()));
    }

    static Banner roundEnd(LotteryMoment moment) {
        Player player = moment.player(moment.round().end().orElseThrow().seat());
        return new Banner(player, whyItEnded(moment), say(LotteryText.ROUND_IS_OVER));
    }

    static String whyItEnded(LotteryMoment moment) {
        RoundEnd end = moment.round().end().orElseThrow();
        LotteryText why = switch (end.cause()) {
            case EMPTY_HAND -> LotteryText.ENDED_HAND;
            case EMPTY_DECK -> LotteryText.ENDED_DECK;
            case LAST_DIE -> LotteryText.ENDED_DIE;
            case CALLED -> LotteryText.ENDED_CALLED;
        };
        return say(why, Formats.name(moment.player(end.seat())));
    }

    static String landed(Token token, int prize, boolean anyWinner) {
        if (token.face().isPresent()) {
            return say(
                    anyWinner ? LotteryText.FACE_WON : LotteryText.FACE_UNHELD,
                    token.face().getAsInt(),
                    prize);
        }
        return anyWinner ? say(LotteryText.EVERYBODY_WON, prize) : say(LotteryText.NOBODY_WON);
    }

    private static String deed(LotteryMoment moment, Play play) {
        return switch (play) {
            case Play.Lay _ -> say(LotteryText.LAYS);
            case Play.Add add when add.dice().isEmpty() -> say(LotteryText.ADDS);
            case Play.Add add ->
                say(LotteryText.HELPS, owner(moment, add.block()), add.dice().size());
            case Play.Swap swap -> say(LotteryText.SWAPS, owner(moment, swap.block()));
        };
    }

    private static String owner(LotteryMoment moment, int block) {
        return Formats.name(moment.player(moment.tableau().blocks().get(block).owner()));
    }
}

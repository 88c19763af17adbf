package jackpottable.display.games.lottery;

import jackpottable.controller.game.Player;
import jackpottable.controller.games.lottery.LotteryText;
import jackpottable.controller.games.lottery.rules.Play;
import jackpottable.controller.games.lottery.rules.RoundEnd;
import jackpottable.controller.games.lottery.rules.Token;

/** Puts what has just happened into words. */
final class LotteryCommentary {
    private LotteryCommentary() {}

    /** For a seat whose hand is not on this screen: a bot's, or a phone's. */
    static Banner playSoFar(LotteryMoment moment) {
        int seat = moment.round().turn();
        String deed = moment.latestPlay().map(play -> deed(moment, play)).orElseGet(LotteryText.IS_PLAYING::text);
        return new Banner(moment.player(seat), whoseTurn(moment), deed);
    }

    static String whoseTurn(LotteryMoment moment) {
        return (moment.tableau().lastTurn() ? LotteryText.LAST_TURN : LotteryText.HAND_OVER)
                .text(moment.name(moment.round().turn()));
    }

    static Banner roundEnd(LotteryMoment moment) {
        Player player = moment.player(moment.round().end().orElseThrow().seat());
        return new Banner(player, whyItEnded(moment), LotteryText.ROUND_IS_OVER.text());
    }

    static String whyItEnded(LotteryMoment moment) {
        RoundEnd end = moment.round().end().orElseThrow();
        LotteryText why = switch (end.cause()) {
            case EMPTY_HAND -> LotteryText.ENDED_HAND;
            case EMPTY_DECK -> LotteryText.ENDED_DECK;
            case LAST_DIE -> LotteryText.ENDED_DIE;
            case CALLED -> LotteryText.ENDED_CALLED;
        };
        return why.text(moment.player(end.seat()).name());
    }

    static String landed(Token token, int prize, boolean anyWinner) {
        if (token.face().isPresent()) {
            return (anyWinner ? LotteryText.FACE_WON : LotteryText.FACE_UNHELD)
                    .text(token.face().getAsInt(), prize);
        }
        return anyWinner ? LotteryText.EVERYBODY_WON.text(prize) : LotteryText.NOBODY_WON.text();
    }

    private static String deed(LotteryMoment moment, Play play) {
        return switch (play) {
            case Play.Lay _ -> LotteryText.LAYS.text();
            case Play.Add add when add.dice().isEmpty() -> LotteryText.ADDS.text();
            case Play.Add add ->
                LotteryText.HELPS.text(owner(moment, add.block()), add.dice().size());
            case Play.Swap swap -> LotteryText.SWAPS.text(owner(moment, swap.block()));
        };
    }

    private static String owner(LotteryMoment moment, int block) {
        return moment.player(moment.tableau().blocks().get(block).owner()).name();
    }
}

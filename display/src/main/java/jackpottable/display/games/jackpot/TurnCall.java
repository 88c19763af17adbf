package jackpottable.display.games.jackpot;

import jackpottable.controller.game.Player;
import jackpottable.controller.games.jackpot.JackpotText;
import jackpottable.controller.games.jackpot.SeatMark;
import jackpottable.controller.text.Phrase;
import jackpottable.display.game.PlayText;
import jackpottable.display.game.TurnBanner;

/** Says on the banner who is to roll. */
record TurnCall(TurnBanner banner) implements PlayPart {
    @Override
    public void show(JackpotMoment moment) {
        if (moment.spotlight().isEmpty()) {
            banner.show(moment.game().isOver() ? PlayText.GAME_OVER : PlayText.ONLY_BOTS);
            return;
        }
        Player player = moment.player(moment.spotlight().getAsInt());
        banner.show(
                moment.moving() && !moment.calling()
                        ? PlayText.ROLLING
                        : call(moment, moment.spotlight().getAsInt()),
                player);
    }

    private static Phrase call(JackpotMoment moment, int seat) {
        if (moment.view().realDice() && !moment.player(seat).bot()) {
            return JackpotText.TURN_REAL;
        }
        if (moment.mark(seat) != SeatMark.LAST_CHIPS) {
            return PlayText.TO_ROLL;
        }
        return moment.purse(seat) == 1 ? JackpotText.TURN_LAST_CHIP : JackpotText.TURN_LAST_CHIPS;
    }
}

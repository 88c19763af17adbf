package jackpottable.display.games.jackpot;

import jackpottable.controller.games.jackpot.JackpotSettings;
import jackpottable.controller.games.jackpot.JackpotText;
import jackpottable.controller.games.jackpot.rules.Ending;
import jackpottable.controller.games.jackpot.rules.Rules;
import jackpottable.controller.text.Message;
import java.time.Duration;

/** How a game under some rules will end, in one sentence. */
final class EndingWords {
    private EndingWords() {}

    static Message of(Rules rules) {
        return switch (rules.ending()) {
            case Ending.Timed(Duration limit) ->
                (rules.loseToWin() ? JackpotText.ENDS_TIMED_LOSE : JackpotText.ENDS_TIMED)
                        .with(JackpotSettings.length(limit));
            case Ending.LastStanding _ when !rules.loseToWin() -> JackpotText.ENDS_LAST_STANDING.with();
            case Ending.FirstOut _, Ending.LastStanding _ -> JackpotText.ENDS_FIRST_OUT.with();
        };
    }
}

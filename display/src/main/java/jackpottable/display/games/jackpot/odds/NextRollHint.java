package jackpottable.display.games.jackpot.odds;

import static jackpottable.display.widgets.ScreenWords.say;

import jackpottable.controller.games.jackpot.odds.NextRoll;
import jackpottable.controller.games.jackpot.rules.Jackpot;
import jackpottable.display.widgets.Animation;
import jackpottable.display.widgets.Box;
import jackpottable.display.widgets.Label;
import jackpottable.display.widgets.Panel;
import jackpottable.display.widgets.Sheet;
import jackpottable.display.widgets.TextStyle;
import java.util.Optional;

/** One line, in a box of at least 300×24, on what the coming roll could bring. */
public final class NextRollHint implements Panel {

    private Optional<Jackpot> described = Optional.empty();
    private String words = "";

    @Override
    public void draw(Sheet sheet, Box box) {
        Label line =
                sheet.text(box, "", TextStyle.plain(16, sheet.palette().muted()).centred());
        sheet.animate(now -> {
            Optional<OddsOnShow> subject = OddsOnShow.at(sheet.host().snapshot(), now);
            Optional<Jackpot> waiting =
                    subject.filter(shown -> shown.until() == Animation.STILL).map(OddsOnShow::game);
            if (!waiting.equals(described)) {
                described = waiting;
                words = waiting.map(NextRollHint::describe).orElse("");
            }
            line.show(words);
            return subject.map(OddsOnShow::until).orElse(Animation.STILL);
        });
    }

    /** Only what matters most. The pot speaks for itself. */
    static String describe(Jackpot game) {
        NextRoll roll = NextRoll.of(game);
        if (roll.waysOut() > 0) {
            return say(game.rules().loseToWin() ? OddsText.NEXT_WIN : OddsText.NEXT_OUT, chance(roll.waysOut()));
        }
        return roll.waysToGain() > 0 ? say(OddsText.NEXT_GAIN, chance(roll.waysToGain())) : say(OddsText.NEXT_NOTHING);
    }

    private static String chance(int ways) {
        return Percent.exact((double) ways / NextRoll.WAYS);
    }
}

package jackpottable.display.games.jackpot.odds;

import static jackpottable.display.widgets.ScreenWords.say;

import jackpottable.controller.games.jackpot.odds.GameLength;
import jackpottable.controller.games.jackpot.rules.Ending;
import java.time.Duration;
import java.util.List;

/** A game's length as a host would say it. */
final class LengthWords {
    /** Each unit is used for lengths up to its {@code reach}, in steps of {@code step}. */
    private record Unit(OddsText name, Duration size, double step, Duration reach) {
        double count(Duration length) {
            return Math.max(1, Math.round((double) length.toMillis() / size.toMillis() / step)) * step;
        }
    }

    private static final List<Unit> UNITS = List.of(
            new Unit(OddsText.SECONDS, Duration.ofSeconds(1), 5, Duration.ofSeconds(90)),
            new Unit(OddsText.MINUTES, Duration.ofMinutes(1), 1, Duration.ofMinutes(100)),
            new Unit(OddsText.HOURS, Duration.ofHours(1), 0.5, Duration.ofDays(1)));

    private LengthWords() {}

    static String of(GameLength length, Ending ending) {
        Duration limit = GameLength.limitOf(ending);
        boolean timed = ending instanceof Ending.Timed;
        Unit unit = UNITS.stream()
                .filter(each -> length.typical().compareTo(each.reach()) <= 0)
                .findFirst()
                .orElseThrow();
        String typical = say(unit.name(), unit.count(length.typical()));
        double low = unit.count(length.shortish());
        double high = unit.count(length.longish());
        if (length.typical().equals(limit)) {
            return timed
                    ? say(low == high ? OddsText.FULL_TIME : OddsText.FULL_TIME_OR_SOONER, typical, low)
                    : say(OddsText.VERY_LONG, typical);
        }
        if (!timed && length.longish().equals(limit)) {
            return say(OddsText.ABOUT_OR_LONGER, typical);
        }
        return say(low == high ? OddsText.ABOUT : OddsText.ABOUT_USUALLY, typical, low, high);
    }
}

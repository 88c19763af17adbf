package jackpottable.display.games.jackpot.odds;

import static jackpottable.display.widgets.ScreenWords.say;

/** A chance in words. */
final class Percent {
    private Percent() {}

    /** For a chance that is known exactly. */
    static String exact(double chance) {
        return say(OddsText.PERCENT, Math.round(chance * 100));
    }

    /** Sampling cannot show that something is certain or impossible, so this never says 0% or 100%. */
    static String sampled(double chance) {
        long rounded = Math.round(chance * 100);
        if (rounded == 0) {
            return say(OddsText.LONG_SHOT);
        }
        return rounded == 100 ? say(OddsText.NEAR_CERTAIN) : exact(chance);
    }
}

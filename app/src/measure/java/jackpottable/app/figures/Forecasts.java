package jackpottable.app.figures;

import jackpottable.controller.games.jackpot.JackpotOptions;
import jackpottable.controller.games.jackpot.odds.RollsLeft;
import jackpottable.controller.games.jackpot.odds.WinChances;
import jackpottable.controller.games.jackpot.rules.Jackpot;
import jackpottable.hal.time.Timebase;
import java.util.List;
import java.util.stream.IntStream;

/** Times the live chances at the opening of default games, where they take longest. */
public final class Forecasts {
    private Forecasts() {}

    public static void main(String[] args) {
        // The largest table goes first, so that it meets the code cold.
        double cold = millis(8);
        double slowest =
                IntStream.rangeClosed(2, 8).mapToDouble(Forecasts::millis).max().orElseThrow();
        Row.print(
                "Live chances, 2 to 8 players",
                "200 ms",
                "%.0f ms at most; %.0f ms for the first after launch".formatted(slowest, cold));
    }

    private static double millis(int players) {
        JackpotOptions options = JackpotOptions.DEFAULT;
        long began = System.nanoTime();
        List<Double> _ = new WinChances(Jackpot.start(options.rules(), players, options.chips(), 0), RollsLeft.NONE)
                .answer()
                .orElseThrow();
        return (double) (System.nanoTime() - began) / Timebase.MILLISECOND;
    }
}

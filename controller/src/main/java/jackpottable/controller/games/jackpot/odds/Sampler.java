package jackpottable.controller.games.jackpot.odds;

import jackpottable.controller.games.jackpot.rules.Jackpot;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.concurrent.CancellationException;
import java.util.random.RandomGenerator;

/** Plays games out for one answer: the same dice every time, a limit on the work, and a way to be called off. */
final class Sampler {
    /** About two seconds of a laptop's core. More, and the next roll would come before the answer. */
    static final int ROLL_BUDGET = 100_000_000;
    /** A game that is still going after this many rolls is taken to be beyond forecasting. */
    private static final int LONGEST_GAME = 1_000_000;

    private final RandomGenerator random = new SplittableRandom(0);
    private long rolls;

    /** One way in which the game could end; empty if it just goes on. */
    Optional<Jackpot> playOut(Jackpot game, RollsLeft rollsLeft) {
        if (Thread.currentThread().isInterrupted()) {
            throw new CancellationException();
        }
        Jackpot end = rollsLeft.atMost(LONGEST_GAME).playOut(game, random);
        int length = end.rolls() - game.rolls();
        rolls += length;
        return length < LONGEST_GAME ? Optional.of(end) : Optional.empty();
    }

    long rolls() {
        return rolls;
    }
}

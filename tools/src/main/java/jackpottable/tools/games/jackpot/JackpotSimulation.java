package jackpottable.tools.games.jackpot;

import jackpottable.controller.games.jackpot.odds.FairDice;
import jackpottable.controller.games.jackpot.odds.RollsLeft;
import jackpottable.controller.games.jackpot.rules.Ending;
import jackpottable.controller.games.jackpot.rules.Jackpot;
import jackpottable.controller.text.Refusal;
import jackpottable.tools.statistics.Trials;
import java.time.Duration;
import java.util.SplittableRandom;
import java.util.function.LongConsumer;
import java.util.random.RandomGenerator;

/** Plays one set-up of Jackpot over and over. {@code turn} is how long a roll would take at a table. */
public record JackpotSimulation(Jackpot opening, Duration turn) {
    private static final long MAX_MEAN_ROLLS = 10_000_000;
    private static final long MAX_ROLLS = 20_000_000_000L;
    private static final int PILOT_GAMES = 500;
    private static final int PILOT_ROLLS = 50_000_000;
    private static final int ROLLS_PER_BATCH = 250_000;

    /** Refuses, before it starts, what would take more than some minutes. */
    public JackpotStatistics run(Trials trials, LongConsumer progress) {
        long meanRolls = pilot();
        if (meanRolls > MAX_MEAN_ROLLS) {
            throw new Refusal(
                    JackpotStatisticsText.ENDLESS,
                    MAX_MEAN_ROLLS,
                    turn.multipliedBy(MAX_MEAN_ROLLS).toDays());
        }
        if (meanRolls * trials.games() > MAX_ROLLS) {
            throw new Refusal(
                    JackpotStatisticsText.TOO_MUCH_WORK, meanRolls * trials.games(), MAX_ROLLS, MAX_ROLLS / meanRolls);
        }
        JackpotTally total = new JackpotTally(opening.seats());
        long began = System.nanoTime();
        trials.run(
                (int) Math.max(1, ROLLS_PER_BATCH / meanRolls),
                (_, games, dice) -> play(games, dice),
                total::add,
                progress);
        return new JackpotStatistics(this, trials.seed(), total, Duration.ofNanos(System.nanoTime() - began));
    }

    /** A game's rough length in rolls. Its dice are always the same, so a limit does not come and go with the seed. */
    private long pilot() {
        FairDice dice = new FairDice(new SplittableRandom(0));
        int longest = rollsLeft().most();
        int rolls = 0;
        int finished = 0;
        while (finished < PILOT_GAMES && rolls < PILOT_ROLLS) {
            rolls +=
                    opening.rollOn(dice, Math.min(longest, PILOT_ROLLS - rolls)).rolls();
            finished += rolls < PILOT_ROLLS ? 1 : 0;
        }
        return Math.max(1, rolls / Math.max(1, finished));
    }

    private JackpotTally play(int games, RandomGenerator random) {
        RollsLeft rollsLeft = rollsLeft();
        JackpotTally tally = new JackpotTally(opening.seats());
        for (int game = 0; game < games; game++) {
            tally.count(rollsLeft.playOut(opening, random));
        }
        return tally;
    }

    private RollsLeft rollsLeft() {
        return opening.rules().ending() instanceof Ending.Timed(Duration limit)
                ? RollsLeft.steady(limit, turn)
                : RollsLeft.NONE;
    }
}

package jackpottable.controller.games.jackpot.odds;

import jackpottable.controller.games.jackpot.rules.Jackpot;
import java.time.Duration;
import java.util.random.RandomGenerator;

/** How many more rolls a game's clock leaves room for: any number from {@code fewest} to {@code most}. */
public record RollsLeft(int fewest, int most) {
    /** For a game with no clock. */
    public static final RollsLeft NONE = exactly(Integer.MAX_VALUE);

    /** People speed up and slow down, so a forecast must not count on the clock stopping at one seat. */
    private static final double PACE_DOUBT = 0.2;

    /** A roll at the end of each {@code turn}; one that falls on the last instant counts. */
    public static RollsLeft steady(Duration left, Duration turn) {
        return exactly(Math.toIntExact(left.dividedBy(turn)));
    }

    /** At about that pace, give or take a fifth. */
    static RollsLeft roughly(Duration left, Duration turn) {
        double rolls = (double) left.toNanos() / turn.toNanos();
        return new RollsLeft((int) (rolls * (1 - PACE_DOUBT)), (int) Math.ceil(rolls * (1 + PACE_DOUBT)));
    }

    static RollsLeft exactly(int rolls) {
        return new RollsLeft(rolls, rolls);
    }

    /** One way in which the game could end. */
    public Jackpot playOut(Jackpot game, RandomGenerator random) {
        int rolls = fewest == most ? most : random.nextInt(fewest, most + 1);
        Jackpot reached = game.rollOn(new FairDice(random), rolls);
        return reached.isOver() ? reached : reached.timeUp();
    }

    RollsLeft atMost(int rolls) {
        return new RollsLeft(Math.min(fewest, rolls), Math.min(most, rolls));
    }
}

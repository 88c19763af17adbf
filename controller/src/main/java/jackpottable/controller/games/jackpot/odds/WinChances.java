package jackpottable.controller.games.jackpot.odds;

import jackpottable.controller.game.WinTally;
import jackpottable.controller.game.forecast.Question;
import jackpottable.controller.games.jackpot.rules.Ending;
import jackpottable.controller.games.jackpot.rules.Jackpot;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/** Asks for each seat's chance of winning from here, from 0 to 1. A shared win counts in part, so they add up to 1. */
public record WinChances(Jackpot game, RollsLeft rollsLeft) implements Question<List<Double>> {
    private static final double ONE_POINT = 0.01;
    /** A figure is precise enough when this many standard errors fit in the tolerance, which holds 997 times in 1,000. */
    private static final int STANDARD_ERRORS = 3;

    private static final int GAMES_PER_LOOK = 20;

    /** For the game on the table, after it has been played for that long. */
    public static WinChances of(Jackpot game, Duration played, Duration usualTurn) {
        if (!(game.rules().ending() instanceof Ending.Timed(Duration limit))) {
            return new WinChances(game, RollsLeft.NONE);
        }
        Duration left = played.compareTo(limit) < 0 ? limit.minus(played) : Duration.ZERO;
        return new WinChances(game, RollsLeft.roughly(left, TablePace.during(usualTurn, played, game.rolls())));
    }

    /** Within one point. */
    @Override
    public Optional<List<Double>> answer() {
        return within(ONE_POINT, Sampler.ROLL_BUDGET);
    }

    /** Plays until the figures are precise enough, or until it is plain that they would take more rolls than the budget. */
    Optional<List<Double>> within(double tolerance, long budget) {
        WinTally tally = new WinTally(game.seats());
        if (game.isOver()) {
            tally.count(game.winners());
            return Optional.of(tally.shares());
        }
        Sampler sampler = new Sampler();
        while (sampler.rolls() <= budget) {
            Optional<Jackpot> end = sampler.playOut(game, rollsLeft);
            if (end.isEmpty()) {
                break;
            }
            tally.count(end.get().winners());
            if (tally.games() % GAMES_PER_LOOK == 0) {
                double needed = gamesNeeded(tally, tolerance);
                if (tally.games() >= needed) {
                    return Optional.of(tally.shares());
                }
                if (needed * sampler.rolls() / tally.games() > 2.0 * budget) {
                    break;
                }
            }
        }
        return Optional.empty();
    }

    private static double gamesNeeded(WinTally tally, double tolerance) {
        double variance = tally.shares().stream()
                .mapToDouble(share -> share * (1 - share))
                .max()
                .orElseThrow();
        // A long shot that has not come up yet shows no variance, so allow for one as large as the tolerance.
        return STANDARD_ERRORS * STANDARD_ERRORS * Math.max(variance, tolerance) / (tolerance * tolerance);
    }
}

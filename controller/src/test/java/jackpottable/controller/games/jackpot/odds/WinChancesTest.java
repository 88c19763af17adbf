package jackpottable.controller.games.jackpot.odds;

import static jackpottable.controller.games.jackpot.rules.Positions.CLASSIC;
import static jackpottable.controller.games.jackpot.rules.Positions.HALF_AN_HOUR;
import static jackpottable.controller.games.jackpot.rules.Positions.board;
import static jackpottable.controller.games.jackpot.rules.Positions.holding;
import static jackpottable.controller.games.jackpot.rules.Positions.rules;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import jackpottable.controller.games.jackpot.rules.Ending;
import jackpottable.controller.games.jackpot.rules.ExactFigures;
import jackpottable.controller.games.jackpot.rules.Jackpot;
import jackpottable.controller.games.jackpot.rules.MarkovChain;
import java.time.Duration;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class WinChancesTest {
    private static final double ONE_POINT = 0.01;
    private static final Duration TURN = Duration.ofSeconds(6);

    @ParameterizedTest
    @MethodSource("jackpottable.controller.games.jackpot.rules.ExactFigures#all")
    void areWithinOnePointOfTheExactFigures(ExactFigures exact) {
        assertThat(chances(exact.opening(), Duration.ZERO)).containsExactly(exact.winShare(), within(ONE_POINT));
    }

    @Test
    void areWithinOnePointInTheMiddleOfAGame() {
        Jackpot game = Jackpot.at(rules(Ending.LAST_STANDING), board("0 0 0 0 3 0 0 0 0"), List.of(1, 2, 1), 2);

        assertThat(chances(game, Duration.ZERO)).containsExactly(new MarkovChain(game).winShare(), within(ONE_POINT));
    }

    @Test
    void aLeadIsWorthMoreAsTheTimeRunsOut() {
        Jackpot game = holding(rules(HALF_AN_HOUR), 60, 50);

        assertThat(chances(game, Duration.ZERO)[0]).isBetween(0.55, 0.7);
        assertThat(chances(game, Duration.ofMinutes(29))[0]).isGreaterThan(0.98);
        assertThat(chances(game, Duration.ofMinutes(31))).containsExactly(1, 0);
    }

    @Test
    void theTimeLeftIsCountedAtThisGamesOwnPace() {
        Jackpot game = Jackpot.start(rules(HALF_AN_HOUR), 2, 999, 0).rollOn(() -> 7, 95);
        // With five turns of 6 s to start from, 100 turns have taken 1,200 s, and 630 s are left: 52.5 rolls.
        Duration played = Duration.ofSeconds(1170);

        assertThat(WinChances.of(game, played, TURN).rollsLeft()).isEqualTo(new RollsLeft(42, 63));
    }

    @Test
    void thoseWhoAreOutOrHaveLeftHaveNoChance() {
        Jackpot game = holding(rules(Ending.LAST_STANDING), 3, 0, 50, 3).leave(2);

        assertThat(chances(game, Duration.ZERO)[1]).isZero();
        assertThat(chances(game, Duration.ZERO)[2]).isZero();
    }

    @ParameterizedTest
    @CsvSource({"32, 999", "4, 100"})
    void aGameTooLongForASoundFigureGetsNone(int players, int chips) {
        Jackpot game = Jackpot.start(rules(Ending.LAST_STANDING), players, chips, 0);

        assertThat(new WinChances(game, RollsLeft.NONE).answer()).isEmpty();
    }

    /** Of the players who were given about 30%, about 30% should go on to win, and so on. */
    @Test
    void areCalibratedOverSimulatedGames() {
        int bins = 5;
        double[] forecast = new double[bins];
        double[] won = new double[bins];
        int[] cases = new int[bins];
        Random random = new Random(1);
        FairDice dice = new FairDice(random);
        for (int played = 0; played < 1500; played++) {
            Jackpot midway = Jackpot.start(CLASSIC, 3, 7, 0).rollOn(dice, random.nextInt(20));
            if (midway.isOver()) {
                continue;
            }
            List<Double> chances = new WinChances(midway, RollsLeft.NONE)
                    .within(0.06, Sampler.ROLL_BUDGET)
                    .orElseThrow();
            List<Integer> winners = midway.rollOn(dice, Integer.MAX_VALUE).winners();
            int seat = played % 3;
            int bin = Math.min(bins - 1, (int) (chances.get(seat) * bins));
            cases[bin]++;
            forecast[bin] += chances.get(seat);
            won[bin] += winners.contains(seat) ? 1.0 / winners.size() : 0;
        }
        for (int bin = 0; bin < bins; bin++) {
            double expected = forecast[bin] / cases[bin];
            assertThat(cases[bin]).isGreaterThan(50);
            assertThat(won[bin] / cases[bin])
                    .isCloseTo(expected, within(3 * Math.sqrt(expected * (1 - expected) / cases[bin])));
        }
    }

    private static double[] chances(Jackpot game, Duration played) {
        return WinChances.of(game, played, TURN).answer().orElseThrow().stream()
                .mapToDouble(Double::doubleValue)
                .toArray();
    }
}

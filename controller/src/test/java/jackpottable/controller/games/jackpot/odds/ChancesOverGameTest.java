package jackpottable.controller.games.jackpot.odds;

import static jackpottable.controller.games.jackpot.rules.Positions.CLASSIC;
import static jackpottable.controller.games.jackpot.rules.Positions.HALF_AN_HOUR;
import static jackpottable.controller.games.jackpot.rules.Positions.after;
import static jackpottable.controller.games.jackpot.rules.Positions.board;
import static jackpottable.controller.games.jackpot.rules.Positions.holding;
import static jackpottable.controller.games.jackpot.rules.Positions.rules;
import static org.assertj.core.api.Assertions.assertThat;

import jackpottable.controller.games.jackpot.rules.Ending;
import jackpottable.controller.games.jackpot.rules.Jackpot;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ChancesOverGameTest {
    private static final Duration MINUTE = Duration.ofMinutes(1);
    private static final Jackpot RIPE = Jackpot.at(CLASSIC, board("2 2 2 2 2 2 2 2 2"), List.of(4, 4), 0);

    @Test
    void theJackpotTurnsTheGame() {
        ChanceStory story = story(trail(RIPE, 3, 12, 4, 5, 6, 7, 8)).orElseThrow();
        ChanceStory.TurningPoint point = story.turningPoint().orElseThrow();

        assertThat(story.moments()).hasSize(8);
        assertThat(story.moments().getLast().chances()).containsExactly(0.0, 1.0);
        assertThat(point.after().game().rolls()).isEqualTo(2);
        assertThat(List.of(point.winner(), point.roller(), point.chips(), point.rolls()))
                .containsExactly(1, 1, 19, 1);
        assertThat(point.after().chances())
                .isEqualTo(new WinChances(point.after().game(), RollsLeft.NONE)
                        .answer()
                        .orElseThrow());
    }

    @Test
    void soCanSomebodyElsesBadLuck() {
        ChanceStory.TurningPoint point =
                story(trail(RIPE, 3, 2)).orElseThrow().turningPoint().orElseThrow();

        assertThat(List.of(point.winner(), point.roller(), point.chips())).containsExactly(0, 1, -4);
    }

    @Test
    void walkingAwayIsNotARoll() {
        assertThat(story(List.of(RIPE, RIPE.roll(3).leave(1))).orElseThrow().turningPoint())
                .isEmpty();
    }

    @Test
    void aGameThatEndedWithNoRollHasNoTurningPoint() {
        Jackpot over = holding(rules(HALF_AN_HOUR), 5, 5).timeUp();

        assertThat(story(List.of(over)).orElseThrow().turningPoint()).isEmpty();
    }

    @Test
    void aGameBeyondForecastingHasNoStory() {
        Jackpot opening = Jackpot.start(rules(Ending.LAST_STANDING), 32, 999, 0);

        assertThat(story(List.of(opening, opening.roll(7).timeUp()))).isEmpty();
    }

    private static Optional<ChanceStory> story(List<Jackpot> trail) {
        return new ChancesOverGame(trail, MINUTE).answer();
    }

    private static List<Jackpot> trail(Jackpot opening, int... totals) {
        return IntStream.rangeClosed(0, totals.length)
                .mapToObj(rolls -> after(opening, Arrays.copyOf(totals, rolls)))
                .toList();
    }
}

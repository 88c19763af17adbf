package jackpottable.controller.games.jackpot.odds;

import static org.assertj.core.api.Assertions.assertThat;

import jackpottable.controller.game.forecast.Forecaster;
import jackpottable.controller.game.forecast.Question;
import jackpottable.controller.games.jackpot.rules.Jackpot;
import jackpottable.controller.games.jackpot.rules.Positions;
import jackpottable.hal.time.Lane;
import jackpottable.hal.time.SpareTime;
import jackpottable.hal.time.Timebase;
import jackpottable.hal.time.VirtualTime;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;

class ForecasterTest {
    private final VirtualTime time = new VirtualTime();
    private final Lane reader = time.openLane("reader");
    private final List<Optional<Integer>> answers = new ArrayList<>();
    private final List<Integer> workedOn = new ArrayList<>();
    private final Forecaster<Integer> forecaster = new Forecaster<>(time.openLane("worker"), reader, answers::add);

    @Test
    void theSameQuestionIsWorkedOutOnce() {
        Question<Integer> question = question(1);
        assertThat(forecaster.ask(question)).isTrue();
        time.runDue();

        assertThat(forecaster.ask(question)).isFalse();
        assertThat(time.nextDue()).isEqualTo(Timebase.NEVER);
        assertThat(answers).containsExactly(Optional.of(1));
    }

    @Test
    void aQuestionThatWasReplacedIsNotWorkedOn() {
        forecaster.ask(question(1));
        forecaster.ask(question(2));
        time.runDue();

        assertThat(workedOn).containsExactly(2);
    }

    @Test
    void anAnswerThatComesTooLateIsDropped() {
        time.stall("reader", Duration.ofSeconds(1));
        forecaster.ask(question(1));
        time.runDue();
        forecaster.stop();
        time.advance(Duration.ofSeconds(1));

        assertThat(workedOn).containsExactly(1);
        assertThat(answers).isEmpty();
    }

    @Test
    void aForecastThatFailsIsNoAnswer() {
        forecaster.ask(() -> {
            throw new IllegalStateException("On purpose");
        });
        time.runDue();

        assertThat(answers).containsExactly(Optional.empty());
    }

    @Test
    void stoppingCallsOffWorkThatHasBegun() throws InterruptedException {
        SpareTime worker = new SpareTime("test");
        CountDownLatch begun = new CountDownLatch(1);
        CountDownLatch freeAgain = new CountDownLatch(1);
        Forecaster<List<Double>> endless = new Forecaster<>(worker, reader, _ -> {});
        endless.ask(() -> {
            begun.countDown();
            return new WinChances(Jackpot.start(Positions.CLASSIC, 4, 20, 0), RollsLeft.NONE)
                    .within(1e-6, Long.MAX_VALUE);
        });
        begun.await();
        endless.stop();
        worker.execute(freeAgain::countDown);

        assertThat(freeAgain.await(30, TimeUnit.SECONDS)).isTrue();
    }

    private Question<Integer> question(int answer) {
        return () -> {
            workedOn.add(answer);
            return Optional.of(answer);
        };
    }
}

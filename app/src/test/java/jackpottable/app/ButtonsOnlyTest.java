package jackpottable.app;

import static org.assertj.core.api.Assertions.assertThat;

import jackpottable.controller.faults.Fault;
import jackpottable.controller.game.Player;
import jackpottable.controller.settings.Settings;
import jackpottable.controller.table.Activity;
import jackpottable.controller.table.TableText;
import jackpottable.hal.config.ButtonWiring;
import jackpottable.hal.config.BuzzerWiring;
import jackpottable.hal.config.FittedButton;
import jackpottable.hal.config.LedWiring;
import jackpottable.hal.config.Wiring;
import jackpottable.hal.port.Gpio;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Tables that are played with their buttons alone. */
class ButtonsOnlyTest {
    private static final Settings EVERY_BUTTON = Settings.DEFAULT.with(new Wiring(
            new ButtonWiring(
                    Optional.of(FittedButton.onPin(17).litBy(new Gpio(22))),
                    Optional.of(FittedButton.onPin(27)),
                    Stream.of(5, 6, 16).map(FittedButton::onPin).toList()),
            LedWiring.REFERENCE,
            BuzzerWiring.REFERENCE));

    private final TestTable table = TestTable.withoutScreen();

    @Test
    void eachPressSeatsAPlayerAndThenTheGameStarts() {
        table.play("press roll", "wait 4s", "press roll", "press roll", "wait 1s");
        assertThat(table.show().lit()).containsExactly(3, 3, 3, 0, 0, 0, 0, 0, 0);

        assertThat(table.play("wait 4s").show().names()).containsExactly("Red", "Blue", "Green");
        assertThat(table.play("roll 3 4").show().purses()).containsExactly(19, 20, 20);
    }

    @Test
    void someoneAloneGetsABotAndACrowdStopsAt32() {
        assertThat(table.play("press roll", "wait 5s").match().players())
                .extracting(Player::bot)
                .containsExactly(false, true);
        assertThat(new TestTable()
                        .play("press roll\n".repeat(40), "wait 5s")
                        .match()
                        .players())
                .hasSize(32);
    }

    @Test
    void theLampsKeepSayingWhoseTurnItIs() {
        table.play("new jackpot players=Ann,Bo chips=4", "wait 1m");

        assertThat(table.sample(Duration.ofSeconds(8), () -> table.ports.lamps().lit()))
                .contains(List.of(0, 0, 0, 0, 0, 0, 3, 1, 0));
    }

    @Test
    void theBoardEndsInTheWinnersColour() {
        List<Integer> lamps = table.play("new jackpot players=Ann,Bo chips=1", "roll 3 4")
                .ports
                .lamps()
                .chips();

        assertThat(lamps).hasSize(27).allMatch(rgb -> (rgb & 0xFF) > 2 * (rgb >> 16), "blue");
    }

    @Test
    void holdingTheButtonLetsANewPartyJoinAndAloneDestroysNothing() {
        TestTable nextDay = table.play("new jackpot players=Ann,Bo", "roll 3 4").afterPowerCut();

        assertThat(nextDay.play("wait 1s", "down roll", "wait 1m", "up roll", "wait 1s")
                        .show()
                        .purses())
                .containsExactly(19, 20);
        nextDay.play("down roll", "wait 4s", "up roll", "wait 100ms", "press roll", "press roll", "wait 5s");
        assertThat(nextDay.show().names()).containsExactly("Red", "Blue");
    }

    @Test
    void aSeatsButtonRollsOnlyOnItsOwnTurn() {
        TestTable seats = new TestTable(EVERY_BUTTON).play("press seat3", "press seat1", "press seat3", "press start");
        assertThat(seats.show().names()).containsExactly("Red", "Green");

        assertThat(seats.play("press seat3", "press seat2", "settle").show().rolls())
                .isZero();
        assertThat(seats.play("press seat1", "settle", "press seat3", "settle")
                        .show()
                        .rolls())
                .isEqualTo(2);
    }

    @Test
    void theStartButtonPausesAndResumes() {
        TestTable wired = new TestTable(EVERY_BUTTON).play("new jackpot players=Ann,Bo");

        assertThat(wired.play("press start").show().phase()).isEqualTo("paused");
        assertThat(wired.play("press start").show().phase()).isEqualTo("playing");
    }

    @Test
    void theLampInTheButtonIsLitWhenAPressWouldCount() {
        TestTable wired = new TestTable(EVERY_BUTTON).play("new jackpot players=Ann,Bo chips=1", "settle");
        assertThat(wired.ports.rollLamp()).isTrue();

        assertThat(wired.play("dice 3 4", "press roll").ports.rollLamp()).isFalse();
        assertThat(wired.play("settle").ports.rollLamp()).isFalse();
        assertThat(wired.play("wait 2s").ports.rollLamp()).isTrue();
    }

    @Test
    void theLampIsDarkWhileAGameWaitsForTheScreen() {
        TestTable wired = new TestTable(EVERY_BUTTON);

        assertThat(wired.play("new jackpot players=Ann,Bo dice=real", "settle")
                        .ports
                        .rollLamp())
                .isFalse();
        assertThat(wired.play(LotteryPlayingTest.DEALT, "settle").ports.rollLamp())
                .isFalse();
        wired.play(
                "faces 1 1 1 2 2 2 3 3 3 4 4 5 5 6 6",
                "new lottery players=Ann,Bo mode=companion",
                "take Ann 4",
                "end Bo",
                "settle");
        assertThat(wired.ports.rollLamp()).as("no die is picked").isFalse();
        assertThat(wired.play("pick 4", "settle").ports.rollLamp()).isTrue();
    }

    @Test
    void aGameWithRealDiceGoesOnWithTheTablesWhenTheScreenFails() {
        TestTable screened = new TestTable().play("new jackpot players=Ann,Bo dice=real", "total 7", "settle");
        assertThat(screened.play("dice 2 2", "roll").show().rolls()).isEqualTo(1);

        screened.faults.indicator(Fault.Part.SCREEN).raise(TableText.NO_WINDOW.with("unplugged"));

        assertThat(screened.play("roll").show().board()).containsExactly(0, 1, 0, 0, 1, 0, 0, 0, 0);
    }

    @Test
    void aCardGameThatHasLostItsScreenGivesWayToAHeldButton() {
        table.play(LotteryPlayingTest.DEALT, "settle", "press roll", "wait 4s");
        assertThat(table.snapshot().activity()).isEqualTo(new Activity.Playing());

        table.play("down roll", "wait 4s", "up roll", "wait 100ms", "press roll", "press roll", "wait 5s");

        assertThat(table.show().names()).containsExactly("Red", "Blue");
    }
}

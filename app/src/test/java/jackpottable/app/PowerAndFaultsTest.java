package jackpottable.app;

import static org.assertj.core.api.Assertions.assertThat;

import jackpottable.app.runtime.ScreenErrors;
import jackpottable.controller.faults.Fault;
import jackpottable.controller.game.Action;
import jackpottable.controller.table.Command;
import jackpottable.controller.table.TableText;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The party goes on, and nothing that was seen is lost. */
class PowerAndFaultsTest {
    private final TestTable table = new TestTable().play("new jackpot players=Ann,Bo end=30m", "roll 3 4");

    @Test
    void theGameComesBackPausedAndAPressResumesItWithoutRolling() {
        TestTable.Shown before = table.play("roll 1 1", "wait 127s").show();
        TestTable restarted = table.afterPowerCut().play("wait 1m");

        TestTable.Shown after = restarted.show();
        assertThat(after.phase()).isEqualTo("paused");
        assertThat(after.lit()).isEqualTo(before.board());
        assertThat(after.players()).isEqualTo(before.players());
        assertThat(after.remainingMs()).isBetween(before.remainingMs(), before.remainingMs() + 5_000);

        TestTable.Shown resumed = restarted.play("press roll", "settle").show();
        assertThat(resumed.phase()).isEqualTo("playing");
        assertThat(resumed.rolls()).isEqualTo(2);
    }

    @Test
    void aGameThatWasQuitOrFinishedDoesNotComeBack() {
        table.send(Command.Simple.QUIT);
        assertThat(table.afterPowerCut().show().phase()).isEqualTo("idle");

        TestTable restarted =
                table.play("new jackpot players=Ann,Bo chips=1", "roll 3 4").afterPowerCut();
        assertThat(restarted.show().phase()).isEqualTo("idle");
        assertThat(restarted
                        .afterPowerCut()
                        .play("wait 1s")
                        .snapshot()
                        .records()
                        .audits()
                        .games())
                .isEqualTo(1);
    }

    @Test
    void aSlowDiskHoldsTheResultBackButNotTheAnswer() {
        table.time.stall("disk", Duration.ofMillis(950));

        assertThat(table.play("down roll", "wait 5ms").show().toneHz()).isPositive();
        assertThat(table.play("wait 940ms").show().rolls()).isEqualTo(1);
        assertThat(table.play("wait 10ms").show().rolls()).isEqualTo(2);
        assertThat(table.show().faults()).isEmpty();
    }

    @Test
    void aStalledDiskIsAnnouncedAfterASecondAndSavingCatchesUp() {
        table.time.stall("disk", Duration.ofSeconds(20));

        TestTable.Shown shown =
                table.play("down roll", "wait 1005ms", "up roll").show();
        assertThat(shown.rolls()).isEqualTo(2);
        assertThat(shown.faults()).containsExactly("disk");

        assertThat(table.play("wait 1s", "roll", "wait 20s").show().faults()).isEmpty();
        assertThat(table.afterPowerCut().show().rolls()).isEqualTo(3);
    }

    @ParameterizedTest
    @ValueSource(strings = {"leds", "buzzer", "disk"})
    void playGoesOnWithoutAPartUntilItIsBack(String part) {
        TestTable.Shown broken =
                table.play("fault " + part + " on", "roll 2 2", "roll 4 4").show();
        assertThat(broken.rolls()).isEqualTo(3);
        assertThat(broken.faults()).containsExactly(part);

        TestTable.Shown mended = table.play("fault " + part + " off", "settle").show();
        assertThat(mended.faults()).isEmpty();
        assertThat(mended.lit()).isEqualTo(mended.board());
        assertThat(table.afterPowerCut().show().rolls()).isEqualTo(3);
    }

    @Test
    void aStuckButtonIsFlaggedAndTouchStillPlays() {
        assertThat(table.play("down roll", "wait 31s").show().faults()).containsExactly("button");

        table.send(new Command.Act(table.match().stamp(), Action.ROLL));
        assertThat(table.play("settle").show().rolls()).isEqualTo(3);
        assertThat(table.play("up roll", "wait 1s").show().faults()).isEmpty();
    }

    @Test
    void withTheScreenGoneTheButtonWorksEvenFromAMenu() {
        table.send(Command.Simple.OPEN_MENU);
        table.faults.indicator(Fault.Part.SCREEN).raise(TableText.NO_WINDOW.with("Unplugged."));

        assertThat(table.play("press roll", "roll").show().rolls()).isEqualTo(2);
    }

    @Test
    void anEndingThatIsBeingTakenBackOnASlowDiskIsNeitherRecordedNorLost() {
        TestTable slow = new TestTable().play("new jackpot players=Ann,Bo chips=1 dice=real", "total 7", "wait 10s");
        slow.time.stall("disk", Duration.ofMillis(900));

        slow.play("undo", "press roll").send(Command.Simple.GO_HOME);

        assertThat(slow.play("wait 2s").show().phase()).isEqualTo("paused");
        assertThat(slow.show().purses()).containsExactly(1, 1);
        assertThat(slow.snapshot().records().audits().games()).isZero();
    }

    @Test
    void aStrayErrorOnTheScreensThreadIsAFaultOnlyWhileErrorsKeepComing() {
        TestTable kiosk = new TestTable();
        ScreenErrors errors = new ScreenErrors(kiosk.faults, kiosk.time.openLane("screen"));

        errors.uncaughtException(Thread.currentThread(), new IllegalStateException("first"));
        kiosk.play("wait 9s");
        errors.uncaughtException(Thread.currentThread(), new IllegalStateException("second"));

        assertThat(kiosk.play("wait 9s").show().faults()).containsExactly("screen");
        assertThat(kiosk.play("wait 1s").show().faults()).isEmpty();
    }
}

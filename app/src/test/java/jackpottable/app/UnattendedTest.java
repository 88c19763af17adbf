package jackpottable.app;

import static org.assertj.core.api.Assertions.assertThat;

import jackpottable.controller.game.Player;
import jackpottable.controller.game.Series;
import jackpottable.controller.game.Setup;
import jackpottable.controller.games.jackpot.JackpotGame;
import jackpottable.controller.games.jackpot.JackpotOptions;
import jackpottable.controller.games.jackpot.rules.Ending;
import jackpottable.controller.house.House;
import jackpottable.controller.house.Pace;
import jackpottable.controller.house.Theme;
import jackpottable.controller.table.Activity;
import jackpottable.controller.table.Command;
import jackpottable.controller.table.OwnerCommand;
import jackpottable.controller.text.Language;
import jackpottable.hal.config.ButtonId;
import java.time.Duration;
import java.time.LocalTime;
import java.time.ZoneId;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import org.junit.jupiter.api.Test;

/** A table in a bar, where people wander off. */
class UnattendedTest {
    private static final String GAME = "new jackpot players=Ann,Bo,bot:Cy";

    private final TestTable table = new TestTable();

    @Test
    void anIdleTableShowsLightsSilentlyAndThenSleeps() {
        assertThat(table.watch(Duration.ofSeconds(5))).hasSizeGreaterThan(100);
        assertThat(table.listen(Duration.ofSeconds(45))).isEmpty();

        assertThat(table.play("wait 30m").snapshot().activity()).isEqualTo(new Activity.Asleep());
        assertThat(table.show().lit()).containsOnly(0);
        assertThat(table.disk.contents()).isEmpty();

        table.send(Command.Simple.TOUCH);
        assertThat(table.snapshot().activity()).isEqualTo(new Activity.Attract());
    }

    @Test
    void aDesertedGameGivesWayToAttractModeAndCanBeResumed() {
        table.play(GAME, "roll 3 4", "wait 899s");
        assertThat(table.snapshot().activity()).isEqualTo(new Activity.Playing());
        assertThat(table.play("wait 1s").snapshot().activity()).isEqualTo(new Activity.Attract());

        assertThat(table.play("press roll").snapshot().activity())
                .as("the screen asks")
                .isInstanceOf(Activity.Joining.class);
        TestTable.Shown shown = table.play("resume", "settle").show();
        assertThat(shown.phase()).isEqualTo("playing");
        assertThat(shown.rolls()).isEqualTo(1);
        assertThat(shown.lit()).isEqualTo(shown.board());
    }

    @Test
    void aRunningClockIsLeftToRunOut() {
        assertThat(table.play(GAME + " end=30m", "wait 29m").show().phase()).isEqualTo("playing");
        assertThat(table.play("wait 2m").show().phase()).isEqualTo("over");
    }

    @Test
    void theTurnTimerRollsForTheAbsentAndPausesAfterAnEmptyRound() {
        table.send(new OwnerCommand.ChangeHouse(
                House.DEFAULT.with(new House.Play(Pace.NORMAL, Optional.of(Duration.ofSeconds(20)), true))));

        assertThat(table.play(GAME, "wait 19s").show().rolls()).isZero();
        assertThat(table.play("wait 3s").show().rolls()).isEqualTo(1);
        assertThat(table.play("roll", "wait 5m").show().rolls())
                .as("Ann, Bo himself, Cy; then a round of nobody")
                .isEqualTo(6);
        assertThat(table.show().phase()).isEqualTo("paused");
    }

    @Test
    void buttonsDoNothingInAMenuUntilItIsDeserted() {
        table.send(Command.Simple.OPEN_MENU);

        assertThat(table.play("down roll", "wait 10s").snapshot().held()).containsExactly(ButtonId.ROLL);
        assertThat(table.snapshot().activity()).isEqualTo(new Activity.Menu());
        assertThat(table.play("up roll", "wait 5m").snapshot().activity()).isEqualTo(new Activity.Attract());
    }

    @Test
    void quietHoursSilenceTheTableOnlyWhileTheDateIsTrusted() {
        House.Sound quiet = new House.Sound(
                100, Optional.of(new House.QuietHours(LocalTime.of(19, 0), LocalTime.of(7, 0))), false, false);
        table.send(new OwnerCommand.ChangeHouse(new House(
                "The Anchor",
                Language.ENGLISH,
                Optional.of(ZoneId.of("UTC")),
                House.DEFAULT.style(),
                quiet,
                House.DEFAULT.play(),
                House.DEFAULT.phones())));

        assertThat(table.play(GAME, "press roll").listen(Duration.ofSeconds(8))).isEmpty();
        table.calendar.trusted = false;
        assertThat(table.play("press roll").listen(Duration.ofSeconds(3))).isNotEmpty();
    }

    @Test
    void aSeriesKeepsScoreEvenThroughAPowerCut() {
        Setup setup = new Setup(
                JackpotGame.ID,
                List.of(Player.guest(0), Player.guest(1)),
                JackpotOptions.of(1, Ending.FIRST_OUT, Set.of()));
        table.send(new Command.Start(setup, 2));
        UUID id = table.match().series().id();
        TestTable restarted = table.play("roll 3 4").afterPowerCut();
        assertThat(restarted.match().series()).isEqualTo(new Series(id, 2, 1, List.of(0, 1), List.of()));

        restarted.play("wait 6s", "press roll", "roll 6 6", "roll 3 4");
        assertThat(restarted.match().series()).isEqualTo(new Series(id, 2, 2, List.of(0, 2), List.of()));
        assertThat(restarted.snapshot().records().audits().games()).isEqualTo(2);
    }

    @Test
    void theOwnersChangesOutliveARestartAndCanBeReset() {
        House dim = House.DEFAULT.with(new House.Style(Theme.NEON, 10, false, false));
        int bright =
                table.play(GAME + " board=3,3,3,0,0,0,0,0,0", "wait 15s").show().milliamps();
        table.send(new OwnerCommand.ChangeHouse(dim));
        assertThat(table.play("wait 1s").show().milliamps()).isLessThan(bright);

        TestTable restarted = table.afterPowerCut();
        assertThat(restarted.snapshot().house()).isEqualTo(dim);
        restarted.send(OwnerCommand.Simple.RESET_HOUSE);
        assertThat(restarted.afterPowerCut().snapshot().house()).isEqualTo(House.DEFAULT);
    }
}

package jackpottable.display.pages.owner;

import static org.assertj.core.api.Assertions.assertThat;

import jackpottable.controller.faults.Fault;
import jackpottable.controller.game.Player;
import jackpottable.controller.games.jackpot.JackpotGame;
import jackpottable.controller.games.jackpot.JackpotOptions;
import jackpottable.controller.games.jackpot.rules.Ending;
import jackpottable.controller.house.House;
import jackpottable.controller.house.Pace;
import jackpottable.controller.house.Theme;
import jackpottable.controller.storage.history.Records;
import jackpottable.controller.table.Activity;
import jackpottable.controller.text.Language;
import jackpottable.display.testing.JackpotParty;
import jackpottable.display.testing.Said;
import jackpottable.hal.config.ButtonId;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalTime;
import java.time.ZoneId;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ServiceMenuTest {
    @Test
    void everyChoiceReachesTheTableAndResetTakesThemBack() {
        try (OwnersTable table = OwnersTable.simulatedAndUnlocked()) {
            table.owner
                    .taps("Venue name", "O", "x", "Done")
                    .taps("Date and time", "Time zone: London", "Europe", "Madrid", "Back")
                    .taps(
                            "Look and lights",
                            "Neon",
                            "Lamp brightness: less",
                            "Reduced motion",
                            "Colour-blind-safe",
                            "Back")
                    .taps("Sound", "Sound level: less", "Speaker", "Sounds when idle", "Quiet hours")
                    .taps("Quiet from: more", "Quiet from: more", "Quiet from: more", "Quiet until: less", "Back")
                    .taps("Pace of play", "Brisk", "Turn timer: more", "Live odds", "Back")
                    .taps("House rules", "Against the clock", "Back");

            House.QuietHours quiet = new House.QuietHours(LocalTime.of(0, 30), LocalTime.of(7, 30));
            assertThat(table.house())
                    .isEqualTo(new House(
                            "Ox",
                            Language.ENGLISH,
                            Optional.of(ZoneId.of("Europe/Madrid")),
                            new House.Style(Theme.NEON, 50, true, true),
                            new House.Sound(90, Optional.of(quiet), true, true),
                            new House.Play(Pace.BRISK, Optional.of(Duration.ofSeconds(10)), false),
                            House.DEFAULT.phones()));
            assertThat(rules(table).ending()).isInstanceOf(Ending.Timed.class);

            table.owner.taps("Reset", "Reset settings", "Cancel");
            assertThat(table.house().name()).isEqualTo("Ox");
            table.owner.taps("Reset settings", "Yes, reset");
            assertThat(table.house()).isEqualTo(House.DEFAULT);
            assertThat(rules(table)).isEqualTo(JackpotOptions.DEFAULT);
        }
    }

    @Test
    void theOwnerChoosesTheButtonsGameAmongThoseThatItCanPlay() {
        try (OwnersTable table = OwnersTable.simulatedAndUnlocked()) {
            table.owner.taps("Games on offer");
            assertThat(table.owner.controls()).containsOnlyOnce("Thanks a Lottery");

            table.owner.tapsLast("Pig");
            assertThat(table.house().play().buttonGame()).contains("pig");
        }
    }

    @Test
    void aNewLanguageShowsAtOnceAndTheGlobeLeadsBack() {
        try (OwnersTable table = OwnersTable.simulatedAndUnlocked()) {
            table.owner.taps("Language", "Deutsch");
            assertThat(table.owner.reads()).contains("Sprache", "English", "Español", "Français");

            assertThat(table.owner.taps("Back", "Sprache", "English", "Back").reads())
                    .contains("Venue name");
        }
    }

    @Test
    void anEmptyVenueNameIsRefused() {
        try (OwnersTable table = OwnersTable.simulatedAndUnlocked()) {
            table.owner.taps("Venue name", "Done");

            assertThat(table.owner.reads()).anyMatch(text -> text.contains("1 to 60 characters"));
            assertThat(table.house().name()).isEqualTo(House.DEFAULT.name());
        }
    }

    @Test
    void setsALostDateInTheVenuesZoneAndShutsDownAfterAsking(@TempDir Path data) {
        try (OwnersTable table = OwnersTable.unlocked(data)) {
            table.dateTrusted = false;
            table.owner.taps("Audits");
            assertThat(table.owner.reads()).anyMatch(text -> text.contains("lost the time"));

            table.owner.taps("Back", "Date and time", "Day: more", "Month: less", "Year: more", "Hour: more");
            table.owner.taps("Minute: less", "Minute: less", "Set date and time");
            assertThat(table.date).isEqualTo(Instant.parse("2031-05-15T20:55:00Z"));
            assertThat(table.owner.reads()).contains("The table's clock says Thursday, 15 May 2031, 21:55.");

            table.owner.waits(Duration.ofSeconds(20)).taps("Back", "Shut down", "Cancel");
            assertThat(table.shutDown).isFalse();
            table.owner.taps("Shut down", "Shut down");
            assertThat(table.shutDown).isTrue();
        }
    }

    @Test
    void theSimulatorSaysThatItLeavesTheComputerAlone() {
        try (OwnersTable table = OwnersTable.simulatedAndUnlocked()) {
            table.owner.taps("Date and time", "Set date and time");
            assertThat(table.owner.reads()).anyMatch(text -> text.contains("clock alone"));

            table.owner.waits(Duration.ofSeconds(20)).taps("Back", "Shut down", "Shut down");
            assertThat(table.owner.reads()).contains("Still running");
        }
    }

    @Test
    void theSwitchTestFollowsTheButtonsAndStartsNoGame() {
        try (OwnersTable table = OwnersTable.simulatedAndUnlocked()) {
            table.owner.taps("Tests");
            table.rig.press().press().guest.after(() -> table.rig.loop.pressed(ButtonId.START));

            assertThat(table.owner.reads())
                    .containsSequence("Roll", "2 presses")
                    .containsSequence("Start", "Held down");
            assertThat(table.rig.table.snapshot().activity()).isEqualTo(new Activity.Menu());
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"Lamp walk", "Buzzer test"})
    void aTestSetsAShowGoing(String test) {
        try (OwnersTable table = OwnersTable.simulatedAndUnlocked()) {
            table.owner.taps("Tests");
            assertThat(table.rig.loop.settled()).isTrue();

            table.owner.taps(test);
            assertThat(table.rig.loop.settled()).isFalse();
        }
    }

    @Test
    void healthGivesEachTroubleItsRemedyWorstFirst(@TempDir Path data) {
        try (OwnersTable table = OwnersTable.unlocked(data)) {
            table.owner.taps("Health").waits(Duration.ZERO);
            assertThat(table.owner.controls()).containsSubsequence("SPI", "No faults");
            assertThat(table.owner.taps("SPI").reads()).anyMatch(text -> text.contains("dtparam=spi=on"));

            table.owner
                    .taps("Close")
                    .after(() ->
                            table.rig.faults.indicator(Fault.Part.BUZZER).raise(Said.AS_GIVEN.with("Plug it in.")));
            assertThat(table.owner.reads())
                    .containsSequence("Buzzer", "Plug it in.")
                    .doesNotContain("No faults");
        }
    }

    @Test
    void aWarningAboutPastDamageCanBeDismissedAndAPresentFaultCannot(@TempDir Path data) {
        try (OwnersTable table = OwnersTable.unlocked(data)) {
            table.rig.faults.indicator(Fault.Part.DATA).raise(Said.AS_GIVEN.with("A game is gone."));
            table.rig.faults.indicator(Fault.Part.BUZZER).raise(Said.AS_GIVEN.with("Plug it in."));

            table.owner.taps("Health", "Stored data", "Dismiss warning");

            assertThat(table.rig.faults.current()).extracting(Fault::part).containsExactly(Fault.Part.BUZZER);
            assertThat(table.owner.taps("Buzzer").controls()).contains("Close").doesNotContain("Dismiss warning");
        }
    }

    @Test
    void showsTheAuditsRemovesANameAndResetsTheRecords() {
        try (OwnersTable table = OwnersTable.simulated().afterGames(3, JackpotParty.FOUR)) {
            table.owner.taps("Service");
            table.enters("1234").owner.taps("Audits", "Hours");
            assertThat(table.owner.reads()).containsSequence("19", "20", "3", "21");
            assertThat(table.owner.taps("Dice").reads())
                    .contains(records(table).audits().fairness().message().text());

            table.owner.taps("Back", "Players and records", "Bo", "Remove", "Remove");
            assertThat(table.owner.controls()).contains("Ann", "Chloé", "Dev").doesNotContain("Bo");
            assertThat(records(table).regulars().players())
                    .extracting(Player::name)
                    .doesNotContain("Bo");

            table.owner.taps("Back", "Reset", "Reset records", "Yes, reset");
            assertThat(records(table).audits().games()).isZero();
        }
    }

    private static Records records(OwnersTable table) {
        return table.rig.table.snapshot().records();
    }

    private static JackpotOptions rules(OwnersTable table) {
        return table.rig.table.snapshot().preferences().rulesFor(new JackpotGame(JackpotOptions.DEFAULT));
    }

    @Test
    void phonesAreSwitchedOnAndSignedOutFromTheMenu() {
        try (OwnersTable table = OwnersTable.simulatedAndUnlocked()) {
            table.owner.taps("Phones and TV", "Phones and TV", "Real button only");
            assertThat(table.house().phones()).isEqualTo(new House.Phones(true, true));

            table.owner.after(() -> table.rig.web.switchOn(List.of("Ann"), Optional.empty()));
            assertThat(table.owner.reads()).contains("Address: http://192.168.100.123:8080/", "Ann (192.168.100.77)");
            table.owner.taps("Sign out all", "Sign out all");
            assertThat(table.rig.web.revoked).isOne();
        }
    }
}

package jackpottable.display.gallery;

import static org.assertj.core.api.Assertions.assertThat;

import jackpottable.controller.faults.Fault;
import jackpottable.controller.games.jackpot.rules.Jackpot;
import jackpottable.controller.house.House;
import jackpottable.controller.text.Language;
import jackpottable.controller.text.Spelling;
import jackpottable.display.testing.JackpotParty;
import jackpottable.display.testing.Proofreader;
import jackpottable.display.testing.Said;
import jackpottable.display.testing.TableRig;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Every page fits every panel: with two players and with 32, awkward names, and a fault's banner taking room. */
class LayoutTest {
    @ParameterizedTest
    @EnumSource
    void fitsTwoPlayers(Sight sight) {
        assertFits(sight, 2);
    }

    @ParameterizedTest
    @EnumSource(
            mode = EnumSource.Mode.EXCLUDE,
            names = {
                "START",
                "WARNINGS",
                "HOW_TO_PLAY",
                "TUMBLE",
                "PAUSE",
                "RULES",
                "RULES_TIMED",
                "NUMBER_PAD",
                "GOING_OUT",
                "LAST_MINUTE",
                "SEAT",
                "KEYBOARD",
                "START_BEST"
            })
    void fitsACrowd(Sight sight) {
        assertFits(sight, Jackpot.MAX_PLAYERS);
    }

    @ParameterizedTest
    @ValueSource(ints = {3, 4, 5, 8, 9, 16, 17, 25})
    void playFitsAnyNumberBetween(int players) {
        assertFits(Sight.PLAY, players);
    }

    @Test
    void everyIdleSlideFitsUnderALongVenueName() {
        try (TableRig rig = TableRig.withAllGames()) {
            rig.change(house -> new House(
                    "The Old Bell and Crown, Königsstraße",
                    Language.ENGLISH,
                    house.zone(),
                    house.style(),
                    house.sound(),
                    house.play(),
                    House.DEFAULT.phones()));
            for (int slide = 0; slide < 12; slide++) {
                assertThat(rig.guest.waits(Duration.ofSeconds(8)).layoutProblemsAtEverySize(List.of()))
                        .isEmpty();
            }
        }
    }

    @ParameterizedTest
    @MethodSource("jackpottable.controller.text.Language#all")
    void fitsInEveryLanguage(Language language) {
        Proofreader reader = new Proofreader(language);
        for (Sight sight : Sight.values()) {
            try (TableRig rig = TableRig.withAllGames().change(house -> house.speaking(language))) {
                sight.visit(rig, JackpotParty.FOUR);
                reader.readAlsoUnderABanner(Spelling.label(sight), rig);
            }
        }
        try (TableRig rig = TableRig.withAllGames().change(house -> house.speaking(language))) {
            for (int slide = 0; slide < 12; slide++) {
                rig.guest.waits(Duration.ofSeconds(8));
                reader.read("slide-" + slide, rig);
            }
        }
        assertThat(reader.problems()).isEmpty();
    }

    private static void assertFits(Sight sight, int players) {
        try (TableRig rig = TableRig.withAllGames()) {
            sight.visit(rig, JackpotParty.awkward(players));
            assertThat(rig.faults.has(Fault.Part.SCREEN)).isFalse();
            assertThat(rig.guest.layoutProblemsAtEverySize(JackpotParty.awkward(players)))
                    .isEmpty();
            rig.guest.after(() -> rig.faults.indicator(Fault.Part.DISK).raise(Said.AS_GIVEN.with("The disk is full.")));
            assertThat(rig.guest.layoutProblemsAtEverySize(JackpotParty.awkward(players)))
                    .as("under a banner")
                    .isEmpty();
            assertThat(rig.faults.has(Fault.Part.SCREEN)).isFalse();
        }
    }
}

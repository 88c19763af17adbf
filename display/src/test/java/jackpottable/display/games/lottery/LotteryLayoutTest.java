package jackpottable.display.games.lottery;

import static org.assertj.core.api.Assertions.assertThat;

import jackpottable.controller.faults.Fault;
import jackpottable.controller.text.Language;
import jackpottable.controller.text.Spelling;
import jackpottable.display.testing.JackpotParty;
import jackpottable.display.testing.Proofreader;
import jackpottable.display.testing.Said;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Every page fits every panel, with awkward names and a fault's banner taking room. */
class LotteryLayoutTest {
    @ParameterizedTest
    @EnumSource
    void fitsSixPlayers(LotterySight sight) {
        assertFits(sight, 6);
    }

    @ParameterizedTest
    @CsvSource({
        "CROWDED, 2",
        "CROWDED, 3",
        "CROWDED, 4",
        "CROWDED, 5",
        "FULL_HAND, 2",
        "REROLL, 2",
        "PAYOUT, 2",
        "COMPANION, 2",
        "COUNTING, 2",
        "RESULTS, 2"
    })
    void fitsFewer(LotterySight sight, int players) {
        assertFits(sight, players);
    }

    @ParameterizedTest
    @MethodSource("jackpottable.controller.text.Language#all")
    void fitsInEveryLanguage(Language language) {
        Proofreader reader = new Proofreader(language);
        for (LotterySight sight : LotterySight.values()) {
            try (LotteryParty party = new LotteryParty()) {
                party.rig.change(house -> house.speaking(language));
                sight.visit(party, LotterySight.SIX);
                reader.readAlsoUnderABanner("lottery-" + Spelling.label(sight), party.rig);
            }
        }
        assertThat(reader.problems()).isEmpty();
    }

    private static void assertFits(LotterySight sight, int players) {
        List<String> names = JackpotParty.awkward(players);
        try (LotteryParty party = new LotteryParty()) {
            sight.visit(party, names);
            assertThat(party.guest.layoutProblemsAtEverySize(names)).isEmpty();
            party.guest.after(
                    () -> party.rig.faults.indicator(Fault.Part.DISK).raise(Said.AS_GIVEN.with("The disk is full.")));
            assertThat(party.guest.layoutProblemsAtEverySize(names))
                    .as("under a banner")
                    .isEmpty();
            assertThat(party.rig.faults.has(Fault.Part.SCREEN)).isFalse();
        }
    }
}

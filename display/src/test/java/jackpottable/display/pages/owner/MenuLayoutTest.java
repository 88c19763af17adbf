package jackpottable.display.pages.owner;

import static org.assertj.core.api.Assertions.assertThat;

import jackpottable.controller.faults.Fault;
import jackpottable.controller.house.House;
import jackpottable.controller.text.Language;
import jackpottable.display.testing.JackpotParty;
import jackpottable.display.testing.Proofreader;
import jackpottable.display.testing.Said;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class MenuLayoutTest {
    @Test
    void everyPageFitsEveryPanelEvenUnderABanner(@TempDir Path data) {
        List<String> names = JackpotParty.awkward(12);
        String venue = "W".repeat(House.MAX_NAME_LENGTH);
        List<String> mayBeCut = Stream.concat(names.stream(), Stream.of(venue)).toList();
        List<String> problems = new ArrayList<>();
        try (OwnersTable table = OwnersTable.installed(MenuTour.withPin(data)).afterGames(2, names)) {
            table.rig.change(house -> house.named(venue));
            table.owner.after(
                    () -> table.rig.faults.indicator(Fault.Part.DISK).raise(Said.AS_GIVEN.with("The disk is full.")));

            new MenuTour(
                            table,
                            page -> table.owner
                                    .layoutProblemsAtEverySize(mayBeCut)
                                    .forEach(problem -> problems.add(page + ", " + problem)))
                    .walk();

            assertThat(table.rig.faults.has(Fault.Part.SCREEN)).isFalse();
        }
        assertThat(problems).isEmpty();
    }

    @ParameterizedTest
    @MethodSource("jackpottable.controller.text.Language#all")
    void everyPageFitsInEveryLanguage(Language language, @TempDir Path data) {
        Proofreader reader = new Proofreader(language);
        try (OwnersTable table = OwnersTable.installed(MenuTour.withPin(data)).afterGames(2, JackpotParty.FOUR)) {
            table.rig.change(house -> house.speaking(language));
            table.owner.after(
                    () -> table.rig.faults.indicator(Fault.Part.DISK).raise(Said.AS_GIVEN.with("The disk is full.")));
            new MenuTour(table, page -> reader.read("menu-" + page, table.rig)).walk();
        }
        assertThat(reader.problems()).isEmpty();
    }
}

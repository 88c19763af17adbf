package jackpottable.controller.storage;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import jackpottable.controller.game.Game;
import jackpottable.controller.game.Games;
import jackpottable.controller.game.Move;
import jackpottable.controller.game.Outcome;
import jackpottable.controller.game.Player;
import jackpottable.controller.game.Series;
import jackpottable.controller.games.jackpot.JackpotGame;
import jackpottable.controller.games.jackpot.JackpotOptions;
import jackpottable.controller.games.jackpot.rules.Ending;
import jackpottable.controller.games.jackpot.rules.Variant;
import jackpottable.controller.games.lottery.LotteryGame;
import jackpottable.controller.games.lottery.LotteryMove;
import jackpottable.controller.games.lottery.rules.Components;
import jackpottable.controller.games.lottery.rules.Deck;
import jackpottable.controller.games.lottery.rules.Play;
import jackpottable.controller.house.House;
import jackpottable.controller.house.Pace;
import jackpottable.controller.house.Theme;
import jackpottable.controller.storage.files.Disk;
import jackpottable.controller.storage.files.Disks;
import jackpottable.controller.storage.files.MemoryDisk;
import jackpottable.controller.storage.history.Leaderboards.Place;
import jackpottable.controller.storage.history.Records;
import jackpottable.controller.storage.journal.Entry;
import jackpottable.controller.text.Failure;
import jackpottable.controller.text.Language;
import jackpottable.hal.config.ButtonId;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.time.LocalTime;
import java.time.ZoneId;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Files that version 1 wrote, which every later version must read alike. Never change a fixture: add one. */
class FormatsTest {
    private static final String JOURNAL = "journal/game.journal";
    private final MemoryDisk disk = Fixtures.folder("version-1");

    @Test
    void theJournalHoldsEveryKindOfEntryAndMove() {
        TableOnDisk table = new TableOnDisk(disk);
        List<Entry> entries = table.archive.recovered();

        assertThat(kinds(entries.stream())).hasSize(4);
        assertThat(kinds(moves(entries))).hasSize(5);
        assertThat(table.faults.current()).isEmpty();
        assertThat(table.shown()).isEmpty();
    }

    @Test
    void theJournalReplaysToTheSameEnd() {
        List<String> lines = Disks.lines(disk.contents().get(JOURNAL));
        disk.put(JOURNAL, Disks.file(lines.subList(0, lines.size() - 1)));
        TableOnDisk table = new TableOnDisk(disk);

        assertThat(table.shown().orElseThrow().purses()).containsExactly(12, 7, 7, 6);
        assertThat(table.match().series())
                .isEqualTo(new Series(TableOnDisk.history(disk).getLast().id(), 3, 1, List.of(1, 0, 0, 0), List.of()));
        assertThat(TableOnDisk.history(disk)).hasSize(26);
    }

    @Test
    void theLotterysJournalsHoldEveryKindOfMoveAndReplayToTheSameScores() {
        List<Move> moves = Stream.concat(replayLottery("full", 47, 36, 26), replayLottery("companion", 18, 39, 30))
                .toList();
        Stream<Play> plays =
                moves.stream().flatMap(move -> move instanceof LotteryMove.Played(Play play) ? Stream.of(play) : null);

        assertThat(kinds(moves.stream())).hasSize(13);
        assertThat(kinds(plays)).hasSize(3);
    }

    /** On a table whose settings have since changed the deck. */
    private static Stream<Move> replayLottery(String mode, Integer... scores) {
        MemoryDisk found = Disks.holding(
                JOURNAL, Fixtures.read("version-1/lottery-" + mode + ".journal").orElseThrow());
        Game<?, ?> today = new LotteryGame(new Components(new Deck(10, 8, 0), Components.ASSUMED.prizes()));
        TableOnDisk table = new TableOnDisk(found, new Games(List.of(today)), TableOnDisk.HOUSE);

        assertThat(TableOnDisk.history(found).getFirst().outcome().standings())
                .extracting(Outcome.Standing::score)
                .containsExactly(scores);
        return moves(table.archive.recovered());
    }

    @Test
    void historyGivesTheSameRecordsWithItsSummaryAndWithout() {
        TableOnDisk table = new TableOnDisk(disk);
        table.setDate("2026-07-03T23:00:00Z");
        Records records = table.records();
        disk.delete("summary.dat");
        TableOnDisk rebuilt = new TableOnDisk(disk);
        rebuilt.setDate("2026-07-03T23:00:00Z");

        assertThat(rebuilt.records()).isEqualTo(records);
        assertThat(records.tonight().wins()).startsWith(new Place("Bo", 14), new Place(Player.guest(1), 8));
        assertThat(records.regulars().players()).extracting(Player::name).containsExactly("Zoë", "Ann", "Bo");
        assertThat(Disks.lines(disk.contents().get("summary.dat")).getLast()).contains("{\"jackpot\":[\"PT4.355S\"]}");
        assertThat(records.audits().diceFaces()).containsExactly(7L, 2L, 25L, 27L, 4L, 1L);
        assertThat(records.audits().presses())
                .isEqualTo(Map.of(ButtonId.ROLL, 9L, ButtonId.START, 11L, new ButtonId.Seat(1), 11L));
    }

    @Test
    void preferencesHoldEverySetting() {
        Preferences read = new TableOnDisk(disk).archive.preferences();
        House.QuietHours night = new House.QuietHours(LocalTime.of(23, 0), LocalTime.of(8, 30));

        assertThat(read.house())
                .isEqualTo(new House(
                        "The Crown",
                        Language.ENGLISH,
                        Optional.of(ZoneId.of("Europe/London")),
                        new House.Style(Theme.NEON, 35, true, true),
                        new House.Sound(40, Optional.of(night), true, true),
                        new House.Play(Pace.BRISK, Optional.of(Duration.ofSeconds(45)), false),
                        House.DEFAULT.phones()));
        assertThat(read.houseRules())
                .containsEntry(JackpotGame.ID, JackpotOptions.of(12, Ending.LAST_STANDING, Set.of(Variant.values())));
        assertThat(read.lastSetups().getFirst().players())
                .extracting(Player::name)
                .containsExactly("Ann", "Chip", "Zoë", "Purple");
    }

    @Test
    void aFileFromANewerVersionIsRefusedAndNothingIsTouchedNotEvenDamage() {
        for (String newer : Fixtures.FILES) {
            MemoryDisk mixed = new MemoryDisk();
            Fixtures.FILES.forEach(file -> mixed.put(file, "damaged\n".getBytes(StandardCharsets.UTF_8)));
            mixed.put(newer, Disks.rewritten(disk.contents().get(newer), line -> line.replaceAll(" 1$", " 3")));
            Disk untouchable = Disks.watched(mixed, (step, file) -> {
                throw new AssertionError(step + " " + file);
            });

            assertThatThrownBy(() -> new TableOnDisk(untouchable))
                    .isInstanceOf(Failure.class)
                    .hasMessageContainingAll(newer, "format 3", "Install the newer version");
        }
    }

    private static Stream<Move> moves(List<Entry> entries) {
        return entries.stream().flatMap(entry -> entry instanceof Entry.Moved moved ? Stream.of(moved.move()) : null);
    }

    private static Set<Class<?>> kinds(Stream<?> values) {
        return values.map(Object::getClass).collect(Collectors.toSet());
    }
}

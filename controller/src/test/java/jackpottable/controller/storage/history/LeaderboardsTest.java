package jackpottable.controller.storage.history;

import static org.assertj.core.api.Assertions.assertThat;

import jackpottable.controller.game.Outcome;
import jackpottable.controller.game.Player;
import jackpottable.controller.games.jackpot.JackpotGame;
import jackpottable.controller.shows.lights.PlayerColour;
import jackpottable.controller.storage.TableOnDisk;
import jackpottable.controller.storage.files.MemoryDisk;
import jackpottable.controller.storage.history.Leaderboards.Place;
import jackpottable.controller.table.OwnerCommand;
import jackpottable.hal.config.ButtonId;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Test;

class LeaderboardsTest {
    private final MemoryDisk disk = new MemoryDisk();
    private final TableOnDisk table = new TableOnDisk(disk);

    @Test
    void tonightRunsUntilSixInTheHousesZone() {
        table.setDate("2026-07-03T22:30:00Z");
        table.playShortGame("Ann", "Bo");
        table.setDate("2026-07-04T01:00:00Z");
        table.playShortGame("Ann", "Bo");

        TableOnDisk restarted = new TableOnDisk(disk.afterPowerCut());
        restarted.setDate("2026-07-04T04:59:59Z");
        assertThat(restarted.records().tonight().wins()).containsExactly(new Place("Bo", 2));
        restarted.time.advance(Duration.ofSeconds(1));
        assertThat(restarted.records().tonight()).isEqualTo(Leaderboards.EMPTY);

        restarted.playShortGame("Bo", "Ann");
        assertThat(restarted.records().tonight().wins()).containsExactly(new Place("Ann", 1));
        assertThat(restarted.records().allTime().wins()).containsExactly(new Place("Bo", 2), new Place("Ann", 1));
    }

    @Test
    void aWeekRunsFromMondaysNightToSundays() {
        table.setDate("2026-06-29T19:00:00Z");
        table.playShortGame("Ann", "Bo");
        table.setDate("2026-07-06T04:00:00Z");
        table.playShortGame("Ann", "Bo");
        assertThat(table.records().boards(RecordPeriod.WEEK).wins()).containsExactly(new Place("Bo", 2));

        table.setDate("2026-07-06T05:00:00Z");
        assertThat(table.records().boards(RecordPeriod.WEEK)).isEqualTo(Leaderboards.EMPTY);
        table.forgetDate();
        assertThat(table.records().periods()).containsExactly(RecordPeriod.TONIGHT, RecordPeriod.ALL_TIME);
    }

    @Test
    void severalGroupsWithoutNamesAreDifferentPeople() {
        table.playShortGame("guest:Red", "guest:Blue");
        table.playShortGame("guest:Red", "guest:Blue");

        assertThat(table.records().tonight().wins())
                .containsExactly(new Place(Player.guest(1), 1), new Place(Player.guest(1), 1));
    }

    @Test
    void withNoDateTonightMeansSincePowerOn() {
        table.forgetDate();
        table.playShortGame("Ann", "Bo");
        table.time.advance(Duration.ofDays(2));
        assertThat(table.records().dateTrusted()).isFalse();
        assertThat(table.records().tonight().wins()).containsExactly(new Place("Bo", 1));

        TableOnDisk restarted = new TableOnDisk(disk.afterPowerCut());
        restarted.forgetDate();
        assertThat(restarted.records().tonight()).isEqualTo(Leaderboards.EMPTY);
        assertThat(restarted.records().audits().undatedGames()).isEqualTo(1);
        assertThat(restarted.records().audits().gamesByDay()).isEmpty();
    }

    @Test
    void settingTheDateKeepsTheGamesThatTurnOutToBeTonights() {
        table.forgetDate();
        table.playShortGame("Ann", "Cy");
        table.time.advance(Duration.ofDays(1));
        table.playShortGame("Ann", "Bo");

        table.setDate("2026-03-07T21:00:00Z");
        table.playShortGame("Ann", "Bo");

        assertThat(table.records().tonight().wins()).containsExactly(new Place("Bo", 2));
    }

    @Test
    void botsNeverCountAndGuestsOnlyTonight() {
        table.playShortGame("Ann", "bot:Chip");
        table.playShortGame("Bo", "guest:Blue");

        assertThat(table.records().tonight().wins()).containsExactly(new Place(Player.guest(1), 1));
        assertThat(table.records().allTime()).isEqualTo(Leaderboards.EMPTY);
        assertThat(table.records().regulars().players())
                .extracting(Player::name)
                .containsExactly("Bo", "Ann");
    }

    @Test
    void aNameIsOnePersonHoweverItIsTyped() {
        table.playShortGame("Ann", "zoe\u0308");
        table.playShortGame("Ann", "Zoë");

        assertThat(table.records().allTime().wins()).containsExactly(new Place("Zoë", 2));
    }

    @Test
    void featsKeepEachPlayersBest() {
        finish("Ann", 9, 4);
        finish("Bo", 14, 0);
        finish("Ann", 5, 6);

        assertThat(table.records().allTime().jackpots()).containsExactly(new Place("Bo", 14), new Place("Ann", 9));
        assertThat(table.records().allTime().comebacks()).containsExactly(new Place("Ann", 6));
    }

    @Test
    void aForgottenNameIsOffEveryBoardForGood() {
        table.forgetDate();
        table.playShortGame("Ann", "Rude");
        table.send(new OwnerCommand.Forget("RUDE"));
        assertThat(table.records().tonight()).isEqualTo(Leaderboards.EMPTY);
        table.setDate("2026-03-06T21:00:00Z");
        assertThat(table.records().tonight()).isEqualTo(Leaderboards.EMPTY);
        table.playShortGame("Ann", "Rude");
        table.send(new OwnerCommand.Forget("rude"));

        Records restarted = new TableOnDisk(disk.afterPowerCut()).records();
        assertThat(restarted.tonight()).isEqualTo(Leaderboards.EMPTY);
        assertThat(restarted.allTime()).isEqualTo(Leaderboards.EMPTY);
        assertThat(restarted.regulars().players()).extracting(Player::name).containsExactly("Ann");
    }

    @Test
    void aResetEmptiesTheRecordsAndKeepsTheGames() {
        table.playShortGame("Ann", "Bo");
        table.archive.countPress(ButtonId.ROLL);
        table.send(OwnerCommand.Simple.RESET_RECORDS);

        for (Records records : List.of(table.records(), new TableOnDisk(disk.afterPowerCut()).records())) {
            assertThat(records)
                    .usingRecursiveComparison()
                    .ignoringFields("dateTrusted", "rankings")
                    .isEqualTo(Records.EMPTY);
            assertThat(records.rankings().values()).containsOnly(Rankings.EMPTY);
        }
        assertThat(TableOnDisk.history(disk)).hasSize(1);
    }

    @Test
    void endlessNamesNeitherGrowTheTallyNorPushAChampionOut() {
        Tally tally = new Tally(RecordPeriod.ALL_TIME, List.of(score("Champion", 50, 0), score("Lucky", 0, 27)));
        for (int visitor = 0; visitor < 5 * Tally.MAX_NAMES; visitor++) {
            tally.add(score("Visitor " + visitor, 1, 3));
        }

        Leaderboards boards = tally.rankings(Set.of()).overall();
        assertThat(tally.scores()).hasSizeLessThanOrEqualTo(Tally.MAX_NAMES);
        assertThat(boards.wins()).hasSize(10).startsWith(new Place("Champion", 50));
        assertThat(boards.jackpots()).startsWith(new Place("Lucky", 27));
    }

    private static PlayerScore score(String name, int wins, int jackpot) {
        return new PlayerScore(
                new Player(name, PlayerColour.RED, Player.Kind.PERSON),
                Map.of(JackpotGame.ID, new PlayerRecord(wins, wins, jackpot, 0)));
    }

    private void finish(String winner, int jackpot, int comeback) {
        table.start(20, winner, "Di");
        List<Outcome.Feat> feats = List.of(
                new Outcome.Feat(Outcome.Feat.Kind.JACKPOT, 0, jackpot),
                new Outcome.Feat(Outcome.Feat.Kind.COMEBACK, 0, comeback));
        List<Outcome.Standing> standings = List.of(new Outcome.Standing(30, true), new Outcome.Standing(0, false));
        table.archive.finish(
                table.match().setup(), new Outcome(standings, feats, 1, List.of()), Duration.ZERO, Optional.empty());
    }
}

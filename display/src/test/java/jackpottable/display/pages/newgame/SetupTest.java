package jackpottable.display.pages.newgame;

import static org.assertj.core.api.Assertions.assertThat;

import jackpottable.controller.game.Player;
import jackpottable.controller.games.jackpot.JackpotGame;
import jackpottable.controller.games.jackpot.JackpotOptions;
import jackpottable.controller.games.jackpot.rules.Ending;
import jackpottable.controller.games.jackpot.rules.JackpotRefusal;
import jackpottable.controller.games.jackpot.rules.Variant;
import jackpottable.controller.shows.lights.PlayerColour;
import jackpottable.controller.table.Command;
import jackpottable.controller.table.OwnerCommand;
import jackpottable.controller.text.Language;
import jackpottable.display.testing.Guest;
import jackpottable.display.testing.JackpotParty;
import jackpottable.display.testing.TableRig;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class SetupTest {
    private final TableRig rig = new TableRig();
    private final Guest guest = rig.guest;

    @AfterEach
    void switchOff() {
        rig.close();
    }

    @Test
    void twoTapsStartAGameByTheHouseRules() {
        JackpotOptions house = JackpotOptions.of(7, Ending.LAST_STANDING, Set.of());
        rig.send(new OwnerCommand.ChangeHouseRules(JackpotGame.ID, house));
        guest.taps("Jackpot", "3 players");
        assertThat(names()).containsExactly("Red", "Blue", "Green");
        assertThat(rig.match().setup().options()).isEqualTo(house);
        assertThat(guest.reads()).contains("Red to roll");
    }

    @Test
    void someoneAloneGetsABot() {
        guest.taps("Jackpot", "1 player");
        assertThat(rig.match().players()).extracting(Player::bot).containsExactly(false, true);
    }

    @Test
    void everyChoiceReachesTheTableAndTheGameReachesItsResults() {
        openSetUp().taps("Red", "Z", "o", "àéñ", "ë", "Done");
        guest.taps("Blue", "A", "l", "x", "Erase", "Space", "B", "Done", "Add bot");
        guest.taps("Change Lucky", "Lime", "Seat: less", "Done");
        guest.taps("Rules", "Chips each", "6", "Done", "Chips each: less", "Against the clock", "Time limit: more");
        guest.taps("Lose to Win", "Play both", "Who starts", "Al B", "Games in a row: more", "Start");

        assertThat(rig.match().players())
                .containsExactly(
                        new Player("Zoë", PlayerColour.RED, Player.Kind.PERSON).atButton(0),
                        new Player("Lucky", PlayerColour.LIME, Player.Kind.EASY_BOT),
                        new Player("Al B", PlayerColour.BLUE, Player.Kind.PERSON).atButton(2));
        assertThat(rig.match().setup().options())
                .isEqualTo(new JackpotOptions(
                        5,
                        new Ending.Timed(Duration.ofMinutes(20)),
                        Set.of(Variant.values()),
                        Optional.of(2),
                        false,
                        Optional.empty()));
        assertThat(rig.match().series().games()).isEqualTo(2);

        for (int roll = 0; roll < 200 && guest.controls().contains("Roll"); roll++) {
            guest.taps("Roll").waits(JackpotParty.SHOW);
        }
        String winner =
                names().get(rig.match().outcome().orElseThrow().winners().getFirst());
        assertThat(guest.reads()).contains(winner + " wins!", "Game 1 of 2 · in the lead: " + winner);
    }

    @Test
    void theLastChoicesAreRememberedWithTheLotUndrawn() {
        openSetUp().taps("Add player", "Rules", "Chips each: more", "Who starts", "At random", "Start");
        rig.send(Command.Simple.QUIT);
        assertThat(openSetUp().reads()).contains("Red", "Blue", "Green");
        assertThat(guest.taps("Rules").reads()).contains("25", "At random");
        guest.taps("Back", "Same again");
        assertThat(new JackpotParty(rig).game().chips(2)).isEqualTo(25);
    }

    @Test
    void aNameTwiceIsRefusedAndTheTypingIsKept() {
        openSetUp().taps("Red", "B", "l", "u", "e", "Done");
        assertThat(guest.reads()).contains("Two players are called Blue. Give each a name of their own.");
        guest.taps("y", "Done", "Free seat", "J", "o", "Done", "Start");
        assertThat(names()).containsExactly("Bluey", "Blue", "Jo");
    }

    @Test
    void theKeyboardTypesCyrillicAndGreekNames() {
        openSetUp().taps("Red", "абв", "Ю", "л", "їђә", "і", "я");
        assertThat(guest.layoutProblemsAtEverySize(List.of())).isEmpty();
        guest.taps("Done", "Blue", "абв", "αβγ", "Ζ", "ω", "άέή", "ή");
        assertThat(guest.layoutProblemsAtEverySize(List.of())).isEmpty();
        guest.taps("Done", "Start");

        assertThat(names()).containsExactly("Юлія", "Ζωή");
    }

    @Test
    void theKeyboardFollowsTheLanguageAndAGuestKeepsItsEnglishName() {
        rig.change(house -> house.speaking(new Language("de")));
        openSetUp().taps("Rot");
        assertThat(guest.controls()).containsSubsequence("Q", "W", "E", "R", "T", "Z", "Ü");
        guest.taps("J", "ö", "Done", "Start");

        assertThat(names()).containsExactly("Jö", "Blue");
        assertThat(guest.reads()).contains("Blau").doesNotContain("Blue");
    }

    @Test
    void onePlayerAndNoChipsAreRefusedInWords() {
        openSetUp().taps("Remove Blue", "Start");
        assertThat(guest.reads()).contains(JackpotRefusal.BAD_PLAYER_COUNT.text(1));
        guest.taps("Rules", "Chips each", "0", "Done");
        assertThat(guest.reads()).contains(JackpotRefusal.BAD_CHIPS.text(0));
        assertThat(guest.waits(Duration.ofSeconds(5)).reads()).doesNotContain(JackpotRefusal.BAD_CHIPS.text(0));
        assertThat(rig.table.snapshot().match()).isEmpty();
    }

    @Test
    void theTableFillsAtThirtyTwo() {
        openSetUp();
        while (guest.controls().contains("Add player")) {
            guest.taps("Add player");
        }
        guest.taps("Start");
        assertThat(rig.match().players())
                .usingRecursiveFieldByFieldElementComparatorIgnoringFields("id")
                .isEqualTo(IntStream.range(0, 32)
                        .mapToObj(seat -> Player.guest(seat).atButton(seat))
                        .toList());
    }

    @Test
    void takingAColourSwapsItAndUnnamedPlayersFollowTheirs() {
        openSetUp().taps("Change Red", "Blue", "Done", "Start");
        assertThat(rig.match().players())
                .usingRecursiveFieldByFieldElementComparatorIgnoringFields("id")
                .containsExactly(Player.guest(1).atButton(0), Player.guest(0).atButton(1));
    }

    @Test
    void whoeverWasPickedToStartStillDoesAfterSeatsChange() {
        openSetUp().taps("Add player", "Rules", "Who starts", "Green", "Players", "Remove Red", "Start");
        assertThat(guest.reads()).contains("Green to roll");
    }

    @Test
    void regularsTakeTheUnnamedSeats() {
        new JackpotParty(rig)
                .starts(List.of("Ann", "Émile"), JackpotOptions.of(1, Ending.FIRST_OUT, Set.of()))
                .playsToTheEnd();
        guest.taps("Done");
        openSetUp()
                .taps(
                        "Remove Ann",
                        "Remove Émile",
                        "Add player",
                        "Add player",
                        "Add player",
                        "Regulars",
                        "Ann",
                        "Done",
                        "Green",
                        "E");
        assertThat(guest.controls()).contains("Émile").doesNotContain("Ann");
        guest.taps("Émile", "Start");
        assertThat(names()).containsExactly("Ann", "Blue", "Émile");
    }

    @Test
    void aPausedGameIsNotThrownAwayUnasked() {
        new JackpotParty(rig).starts(JackpotParty.FOUR, JackpotOptions.DEFAULT);
        guest.taps("Pause", "Finish later", "Jackpot", "2 players", "Cancel");
        assertThat(names()).isEqualTo(JackpotParty.FOUR);
        guest.taps("2 players", "New game");
        assertThat(names()).containsExactly("Red", "Blue");
    }

    @Test
    void theButtonIsDeafDuringSetUpWhichGivesWayWhenDeserted() {
        openSetUp();
        assertThat(rig.press().guest.controls()).contains("Start");
        assertThat(guest.waits(Duration.ofMinutes(6)).controls()).contains("Leaderboards");
        guest.taps("Choose a game", "Jackpot", "Back");
        assertThat(rig.press().guest.reads()).contains("Press once for each player");
    }

    private Guest openSetUp() {
        return guest.taps("Jackpot", "Names and rules");
    }

    private List<String> names() {
        return rig.match().players().stream().map(Player::name).toList();
    }
}

package jackpottable.app.seam;

import static org.assertj.core.api.Assertions.assertThat;

import jackpottable.app.TestTable;
import jackpottable.controller.game.Action;
import jackpottable.controller.game.Player;
import jackpottable.controller.game.Setup;
import jackpottable.controller.games.lottery.LotteryGame;
import jackpottable.controller.games.lottery.LotteryMove;
import jackpottable.controller.games.lottery.LotteryOptions;
import jackpottable.controller.games.lottery.LotteryView;
import jackpottable.controller.games.lottery.rules.Turn;
import jackpottable.controller.house.House;
import jackpottable.controller.party.Member;
import jackpottable.controller.party.Party;
import jackpottable.controller.shows.lights.PlayerColour;
import jackpottable.controller.table.Actor;
import jackpottable.controller.table.Command;
import jackpottable.controller.table.OwnerCommand;
import jackpottable.controller.table.PartyCommand;
import jackpottable.controller.table.TableEvent;
import jackpottable.controller.table.TableRefusal;
import jackpottable.controller.text.Phrase;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** People with phones come, go, lose their connection and ask for seats. */
class PartyTest {
    private final Room room = new Room().joinedBy("Ann", "Bo");

    @Test
    void aNameIsInUseHoweverItIsSpelled() {
        assertThat(room.heard(TableEvent.PhoneSeated.class))
                .extracting(TableEvent.PhoneSeated::player)
                .containsExactly(Room.id("Ann"), Room.id("Bo"));
        assertThat(room.party().wantingSeats()).extracting(Player::colour).doesNotHaveDuplicates();
        assertThat(room.table.send(room.visitor(), new PartyCommand.Join(" ANN\u200B")))
                .contains(TableRefusal.NAME_IN_USE);
    }

    @ParameterizedTest
    @EnumSource(names = {"AWAY", "AT_TABLE"})
    void theNameOfAPhoneThatSitsOutMustBeClaimed(Member.Phone phone) {
        room.insist(Room.phone("Bo"), new PartyCommand.Queue(Room.id("Bo"), false))
                .loses("Bo")
                .insist(Actor.SCREEN, new PartyCommand.PlayAtTable(Room.id("Bo"), phone == Member.Phone.AT_TABLE));

        assertThat(room.table.send(room.visitor(), new PartyCommand.Join("Bo"))).contains(TableRefusal.NAME_IN_USE);
        assertThat(room.party().phoneOf(Room.id("Bo"))).isEqualTo(phone);
        assertThat(claim("Bo")).isEmpty();
    }

    @Test
    void someoneWhoSitsOutWithNoPhoneComesBackOnOneByName() {
        room.play("new jackpot players=Ann,Cy", "new jackpot players=Ann,Bo").joinedBy("Cy");

        assertThat(room.party().phoneOf(Room.id("Cy"))).isEqualTo(Member.Phone.CONNECTED);
    }

    @Test
    void lockedJoiningKeepsNewPhonesOutAndOldOnesIn() {
        room.insist(Actor.SCREEN, new PartyCommand.LockJoining(true)).loses("Bo");

        assertThat(room.table.send(room.visitor(), new PartyCommand.Join("Cy"))).contains(TableRefusal.JOINING_LOCKED);
        assertThat(room.table.send(room.visitor(), new PartyCommand.Claim(Room.id("Bo"), "Cy")))
                .contains(TableRefusal.JOINING_LOCKED);
        room.insist(Room.phone("Bo"), new PartyCommand.Presence(true));
    }

    @Test
    void thePartyHasALimit() {
        IntStream.range(2, Party.MAX_MEMBERS).forEach(guest -> room.joinedBy("Guest " + guest));

        assertThat(room.table.send(room.visitor(), new PartyCommand.Join("Cy"))).contains(TableRefusal.PARTY_FULL);
    }

    @Test
    void theHostsPartPassesOnAfterAMinuteAway() {
        room.play("wait 5m").loses("Ann").play("wait 59s");
        assertThat(room.party().host()).contains(Room.id("Ann"));

        room.play("wait 2s").insist(Room.phone("Ann"), new PartyCommand.Presence(true));
        assertThat(room.party().host()).contains(Room.id("Bo"));
    }

    @Test
    void aRematchSeatsTheQueueAndNotThoseWhoLeftOrSitOut() {
        room.play("new jackpot players=Ann,Bo,Cy,Di,bot:Max chips=1", "leave Cy", "settle", "roll 3 4")
                .joinedBy("Ed");
        room.insist(Room.phone("Bo"), new PartyCommand.Queue(Room.id("Bo"), false))
                .insist(Room.phone("Ann"), Command.Simple.REMATCH);

        assertThat(room.players()).containsExactly("Ann", "Di", "Max", "Ed");
        assertThat(room.table.match().players())
                .extracting(player -> player.button().orElse(-1))
                .containsExactly(0, 3, -1, 1);
    }

    @Test
    void someoneRemovedDuringARollLeavesTheGameAfterItAndLosesTheirPhone() {
        room.play("new jackpot players=Ann,Bo,Cy", "press roll")
                .insist(Actor.SCREEN, new PartyCommand.Remove(Room.id("Bo")))
                .play("settle");

        assertThat(room.table.match().left()).containsExactly(1);
        assertThat(room.heard(TableEvent.PhoneDropped.class))
                .containsExactly(new TableEvent.PhoneDropped(Room.id("Bo")));
        assertThat(room.table.send(Room.phone("Bo"), Command.Simple.TOUCH)).contains(TableRefusal.JOIN_FIRST);
    }

    @Test
    void theOwnerCanInsistOnTheRealButton() {
        room.insist(Actor.OWNER, new OwnerCommand.ChangeHouse(House.DEFAULT.with(new House.Phones(true, true))))
                .play("new jackpot players=Ann,Bo");

        assertThat(room.table.send(Room.phone("Ann"), room.move(Action.ROLL))).contains(TableRefusal.PRESS_THE_BUTTON);
        assertThat(room.play("roll 3 4").table.show().rolls()).isOne();
    }

    @Test
    void aClaimHoldsPlayUntilTheTableAnswersAndNoRollAnswersIt() {
        Actor.Visitor claimant = room.play("new jackpot players=Ann,Cy").visitor();
        room.insist(claimant, new PartyCommand.Claim(Room.id("Cy"), "Cyril"))
                .play("press roll", "down roll", "wait 5s", "up roll");
        assertThat(room.table.show().phase()).isEqualTo("paused");
        assertThat(room.table.send(Actor.SCREEN, Command.Simple.RESUME)).contains(TableRefusal.CLAIM_HOLDS_PLAY);

        room.insist(Actor.SCREEN, new PartyCommand.Answer(claimant.ticket(), true));

        assertThat(room.heard(TableEvent.PhoneSeated.class))
                .endsWith(new TableEvent.PhoneSeated(claimant.ticket(), Room.id("Cy")));
        assertThat(room.table.show().phase()).isEqualTo("playing");
        assertThat(room.table.show().rolls()).isZero();
    }

    @Test
    void withNoScreenALongPressGrantsAClaim() {
        Room dark = new Room(TestTable.withoutScreen()).play("new jackpot players=Ann,Cy");
        dark.insist(dark.visitor(), new PartyCommand.Claim(Room.id("Cy"), "Cy")).play("press roll", "wait 5s");
        assertThat(dark.party().hasPhone(Room.id("Cy"))).isFalse();

        dark.play("down roll", "wait 4s", "up roll");
        assertThat(dark.party().hasPhone(Room.id("Cy"))).isTrue();
        assertThat(dark.table.show().rolls()).isZero();
    }

    @Test
    void aBotsSeatAndALivePhonesCannotBeClaimedAndNobodyCanKeepStoppingPlay() {
        room.play("new jackpot players=Ann,Cy,bot:Max");
        assertThat(claim("Max")).contains(TableRefusal.BOTS_SEAT);
        assertThat(claim("Ann")).contains(TableRefusal.PHONE_CONNECTED);
        assertThat(claim("Cy")).isEmpty();
        assertThat(claim("Cy")).contains(TableRefusal.CLAIM_WAITING);

        room.play("wait 31s");
        assertThat(room.heard(TableEvent.ClaimDenied.class)).hasSize(1);
        assertThat(room.table.show().phase()).isEqualTo("playing");
        assertThat(claim("Cy")).contains(TableRefusal.CLAIM_TOO_SOON);
    }

    @Test
    void aPhoneThatWasOnlyLockedEndsAClaimOnItsSeat() {
        room.play("new jackpot players=Ann,Bo").loses("Bo");
        assertThat(claim("Bo")).isEmpty();

        room.insist(Room.phone("Bo"), new PartyCommand.Presence(true));
        assertThat(room.table.snapshot().claim()).isEmpty();
    }

    @Test
    void aDeadPhonesHandComesToTheScreenOnlyOnceThatIsConfirmed() {
        Command atTable = new PartyCommand.PlayAtTable(Room.id("Ann"), true);
        room.play("new lottery players=Ann,Bo");
        assertThat(room.table.send(Actor.SCREEN, atTable)).contains(TableRefusal.PHONE_CONNECTED);
        assertThat(room.loses("Ann").table.send(Actor.SCREEN, room.move(new LotteryMove.Passed())))
                .contains(TableRefusal.PLAYS_ON_PHONE);
        assertThat(turnOnScreen()).isEmpty();

        room.insist(Actor.SCREEN, atTable).insist(Room.phone("Ann"), new PartyCommand.Presence(true));
        assertThat(turnOnScreen()).isPresent();

        room.insist(Room.phone("Ann"), new PartyCommand.PlayAtTable(Room.id("Ann"), false));
        assertThat(turnOnScreen()).isEmpty();
    }

    @Test
    void aPowerCutKeepsSeatsQueueAndHost() {
        room.play("new jackpot players=Ann,Bo").joinedBy("Cy").play("settle");

        Room restarted = new Room(room.table.afterPowerCut());
        assertThat(restarted.party()).isEqualTo(room.party().disconnected());
        restarted
                .insist(Room.phone("Ann"), Command.Simple.RESUME)
                .insist(Room.phone("Ann"), restarted.move(Action.ROLL));
    }

    @Test
    void thoseWhoHaveGoneHomeStopWaitingAndAreForgottenByMorning() {
        room.loses("Bo").play("wait 31m");
        assertThat(room.party().wantingSeats()).extracting(Player::name).containsExactly("Ann");

        room.play("wait 8h");
        assertThat(room.party().members()).extracting(Member::id).containsExactly(Room.id("Ann"));
    }

    private Optional<Phrase> claim(String seat) {
        return room.table.send(room.visitor(), new PartyCommand.Claim(Room.id(seat), "Somebody"));
    }

    private Optional<Turn> turnOnScreen() {
        return ((LotteryView) room.table
                        .as(Actor.SCREEN)
                        .snapshot()
                        .match()
                        .orElseThrow()
                        .view())
                .turn();
    }

    @ParameterizedTest
    @EnumSource(names = {"GUEST", "EASY_BOT"})
    void aPhoneDoesNotGetTheSeatOfABotOrAColourThatSharesItsName(Player.Kind kind) {
        room.joinedBy("Red").insist(Room.phone("Red"), new PartyCommand.Queue(Room.id("Red"), false));
        List<Player> players = List.of(Player.guest(1), new Player("Red", PlayerColour.RED, kind));
        room.insist(Actor.SCREEN, new Command.Start(new Setup(LotteryGame.ID, players, LotteryOptions.DEFAULT), 1));

        assertThat(room.table.as(Room.phone("Red")).snapshot())
                .isEqualTo(room.table.as(Actor.SPECTATOR).snapshot());
    }

    @Test
    void aHostCannotEndATournamentButCanStartItsNextHeat() {
        room.play("new tournament game=jackpot players=Ann,Bo,Cy,Di heat=2 chips=1", "roll 3 4");

        assertThat(room.table.send(Room.phone("Ann"), Command.Simple.QUIT)).contains(TableRefusal.TOURNAMENT_UNDER_WAY);
        room.insist(Room.phone("Ann"), Command.Simple.REMATCH);
    }

    @Test
    void aBannedPlayerIsWithdrawnAndAPowerCutDoesNotBringThemBack() {
        room.play("new tournament game=jackpot players=Ann,Bo,Cy")
                .insist(Actor.OWNER, new OwnerCommand.Ban(Room.id("Bo"), true));
        assertThat(room.play("settle")
                        .table
                        .snapshot()
                        .tournament()
                        .orElseThrow()
                        .has(Room.id("Bo")))
                .isFalse();

        room.play("new jackpot players=Ann,Cy,Di").insist(Actor.OWNER, new OwnerCommand.Ban(Room.id("Di"), true));
        assertThat(room.play("settle").table.afterPowerCut().snapshot().party().has(Room.id("Di")))
                .isFalse();
    }

    @Test
    void aPhoneCannotTakeBackSomebodyElsesTotal() {
        room.play("new jackpot players=Ann,Bo dice=real", "total 7", "settle");

        assertThat(room.table.send(Room.phone("Bo"), room.move(Action.UNDO))).contains(TableRefusal.NOT_FROM_HERE);
    }
}

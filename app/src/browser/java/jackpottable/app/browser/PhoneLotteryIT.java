package jackpottable.app.browser;

import static org.assertj.core.api.Assertions.assertThat;

import jackpottable.app.web.ServedForTest;
import jackpottable.controller.games.lottery.LotteryView;
import jackpottable.controller.games.lottery.rules.Card;
import jackpottable.controller.games.lottery.rules.Cards;
import jackpottable.controller.games.lottery.rules.Faces;
import jackpottable.controller.games.lottery.rules.LegalPlays;
import jackpottable.controller.games.lottery.rules.LotteryRefusal;
import jackpottable.controller.games.lottery.rules.Round;
import jackpottable.controller.games.lottery.rules.RoundStage;
import jackpottable.controller.table.Actor;
import jackpottable.controller.table.MatchView;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class PhoneLotteryIT {
    @RegisterExtension
    static final Browsers BROWSERS = new Browsers();

    @AutoClose
    private final ServedForTest table = new ServedForTest();

    private final Set<String> audited = new HashSet<>();

    @Test
    void twoPhonesAndBotsPlayToTheEndThroughAPowerCut() {
        List<GuestsPhone> phones = Stream.of("Ann", "Bo")
                .map(name -> GuestsPhone.joined(BROWSERS, table, name))
                .toList();
        GuestsPhone host = phones.getFirst();
        host.choose("Thanks a Lottery");
        for (int bots = 0; bots < 4; bots++) {
            host.tap("Bots: more");
        }
        host.tap("Start with 6 players");
        host.sees("Your turn!");

        List<String> hand = new CardPlayer(phones.getLast()).hand();
        table.cutPower();
        table.start();
        phones.forEach(phone -> phone.sees("The game is paused"));
        phones.getLast().tap("Carry on playing");
        assertThat(new CardPlayer(phones.getLast()).hand()).hasSize(6).isEqualTo(hand);

        for (MatchView match = awaitPerson(host); match.phase() != MatchView.Phase.OVER; match = awaitPerson(host)) {
            GuestsPhone phone = phones.get(match.turn().orElse(1));
            long stamp = match.stamp();
            move(phone, (LotteryView) match.view());
            phone.until(() -> match().stamp() > stamp);
        }

        host.sees("Play again");
        host.audit("lottery-results");
        assertThat(audited).contains("REROLLING", "DRAWING", "SCORED");
    }

    @Test
    void aPlayIsPlannedOutOfTurnAndAMistakeIsExplainedOrUndone() {
        GuestsPhone ann = GuestsPhone.joined(BROWSERS, table, "Ann");
        GuestsPhone bo = GuestsPhone.joined(BROWSERS, table, "Bo");
        table.play(
                "deck 1 2 3 7 9 9  8 9 wild 4 5 12  10 12 6 11",
                "faces 1 1 1 2 2 2 3 3 3 4 4 5 5 6 6",
                "new lottery players=Ann,Bo");
        CardPlayer bosCards = new CardPlayer(bo);
        CardPlayer annsCards = new CardPlayer(ann);
        bosCards.choose(Cards.of(new Card(8), new Card(9), Card.WILD));
        bo.sees("You can play these on your turn.");
        bo.audit("lottery-planning");
        // The phone is locked and unlocked, and takes a new socket.
        bo.page().waitForWebSocket(() -> bo.page().evaluate("document.dispatchEvent(new Event('visibilitychange'))"));
        ann.tap("Sort with the same numbers first");
        assertThat(annsCards.hand()).containsExactly("9", "9", "1", "2", "3", "7", "10");
        ann.audit("lottery-guide-offer");
        ann.tap("Teach me");
        ann.sees("Cards left in your hand cost you points.");
        ann.tap("Got it");
        ann.sees("You can lay 1, 2 and 3 now.");
        ann.audit("lottery-guide");
        annsCards.choose(Cards.of(new Card(1), new Card(2), new Card(3)));
        ann.tap("Lay block");
        ann.sees("Your first block is down");
        ann.tap("No more tips");
        ann.sees("That is all for now.");
        ann.tap("End turn");

        bo.tap("Lay block");
        bo.audit("lottery-which-wild");
        bo.tap("7");
        bo.sees("That is all for now.");
        bo.tap("End turn");
        ann.sees("Your turn!");
        ann.tap("End turn");

        bo.sees("Your turn!");
        bosCards.choose(Cards.of(new Card(5)));
        bo.tap("Ann's block of 1, 2 and 3");
        assertThat(bo.page().locator(".toast").innerText()).isEqualTo(LotteryRefusal.NOT_IN_RUN.text(1, 3));
        bosCards.choose(Cards.of(new Card(4)));
        bo.sees("Tap a block that is lit");
        bo.audit("lottery-lit");
        bo.tap("Ann's block of 1, 2 and 3");
        bo.key("Die showing 6").first().tap();
        bo.audit("lottery-dice");
        bo.key("Die showing 1").first().tap();
        ann.sees("Bo helps Ann, and takes 2 dice");
        assertThat(view().tableau().round().dice().of(1)).isEqualTo(Faces.of(1, 6));

        bo.tap("Undo");
        bo.until(() -> view().tableau().round().dice().of(1).isEmpty());
    }

    @Test
    void withRealCardsEachPhoneEntersItsOwnDiceAndCounts() {
        GuestsPhone ann = GuestsPhone.joined(BROWSERS, table, "Ann");
        GuestsPhone bo = GuestsPhone.joined(BROWSERS, table, "Bo");
        table.play("faces 1 1 1 2 2 2 3 3 3 4 4 5 5 6 6");
        ann.choose("Thanks a Lottery");
        ann.choose("Real, from your own box");
        ann.tap("Start with 2 players");
        ann.key("Die showing 6").first().tap();
        ann.audit("companion");
        bo.tap("End round");
        bo.page().locator(".sheet .main").tap();
        ann.tap("Keep all");
        ann.sees("The lottery");
        table.play("tokens 6 nobody everybody");
        ann.tap("Draw for prize 1");
        ann.sees("You win 1 point!");
        ann.audit("lottery-won");
        ann.tap("Draw for prize 2");
        ann.tap("Draw for prize 3");

        ann.tap("In your blocks: more");
        ann.audit("companion-count");
        ann.tap("Enter my count");
        ann.sees("Waiting for Bo to count.");
        bo.tap("In your hand: more");
        bo.tap("Enter my count");
        bo.tap("Score the round");

        ann.sees("Scores after round 1");
        ann.sees("8 points");
        ann.sees("−1 point");
    }

    private void move(GuestsPhone phone, LotteryView view) {
        Round round = view.tableau().round();
        String sight = round.stage() == RoundStage.PLAYING
                ? "PLAYING-" + view.tableau().blocks().size() / 3
                : round.stage().name();
        String key = switch (round.stage()) {
            case PLAYING -> "End turn";
            case REROLLING ->
                round.picked().isEmpty()
                        ? "Die showing " + round.dice().of(round.turn()).list().getFirst()
                        : "Roll 1 again";
            case DRAWING ->
                round.dice().noneHeld()
                        ? "Skip the draw"
                        : "Draw for prize " + (round.tokens().size() + 1);
            case COUNTING, SCORED -> "Start round " + (round.index() + 2);
        };
        phone.key(key).first().waitFor();
        if (audited.add(sight)) {
            phone.audit("lottery-" + sight.toLowerCase(Locale.ROOT));
        }
        view.turn()
                .flatMap(turn -> LegalPlays.in(turn).stream().findFirst())
                .ifPresentOrElse(
                        play -> new CardPlayer(phone).play(view.turn().orElseThrow(), play),
                        () -> phone.key(key).first().tap());
    }

    private MatchView awaitPerson(GuestsPhone waiting) {
        AtomicReference<MatchView> seen = new AtomicReference<>();
        waiting.until(() -> {
            MatchView match = match();
            seen.set(match);
            boolean tablesMove = ((LotteryView) match.view()).tableau().round().stage() == RoundStage.COUNTING;
            return match.suspenseSince().isEmpty()
                    && match.phase() != MatchView.Phase.PAUSED
                    && !tablesMove
                    && match.turn().stream()
                            .noneMatch(seat -> match.players().get(seat).bot());
        });
        return seen.get();
    }

    private LotteryView view() {
        return (LotteryView) match().view();
    }

    private MatchView match() {
        return table.as(Actor.SCRIPT).snapshot().match().orElseThrow();
    }
}

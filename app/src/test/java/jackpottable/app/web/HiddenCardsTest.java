package jackpottable.app.web;

import static org.assertj.core.api.Assertions.assertThat;

import jackpottable.app.TestTable;
import jackpottable.controller.games.lottery.LotteryMove;
import jackpottable.controller.games.lottery.LotteryView;
import jackpottable.controller.games.lottery.rules.Card;
import jackpottable.controller.games.lottery.rules.Components;
import jackpottable.controller.games.lottery.rules.Deck;
import jackpottable.controller.games.lottery.rules.LegalPlays;
import jackpottable.controller.games.lottery.rules.Round;
import jackpottable.controller.games.lottery.rules.ScoreSheet;
import jackpottable.controller.games.lottery.rules.Turn;
import jackpottable.controller.storage.files.Json;
import jackpottable.controller.table.MatchView;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/**
 * A whole game of Thanks a Lottery is played twice, with the same moves, but with other cards in Ann's hand and in what
 * is left of the deck. In virtual time, whoever is not Ann must be sent the very same bytes.
 */
class HiddenCardsTest {
    private static final int ANN = 0;
    private static final int BO = 1;
    private static final Deck DECK = Components.ASSUMED.deck();

    /** Ann lays these in each round, and keeps all her other cards. */
    private static final List<Card> ANNS_BLOCK = List.of(new Card(1), new Card(2), new Card(3));

    /** The one thing that differs from run to run whatever the cards are. */
    private static final String SERIES_ID = "\"id\":\"[0-9a-f-]{36}\"";

    @Test
    void inAWholeGameOnlyAnnIsSentAnythingThatDependsOnHerCards() {
        try (Evening one = new Evening(1);
                Evening other = new Evening(2)) {
            one.playGame();
            other.playGame();

            assertThat(one.bo.part("board").at("/seats/1/rounds")).hasSize(ScoreSheet.ROUNDS);
            assertThat(heardBy(one.bo)).isEqualTo(heardBy(other.bo));
            assertThat(heardBy(one.tv)).isEqualTo(heardBy(other.tv));
            assertThat(heardBy(one.latecomers)).isEqualTo(heardBy(other.latecomers));
            assertThat(heardBy(one.ann)).isNotEqualTo(heardBy(other.ann));
        }
    }

    private static List<String> heardBy(RecordedPage page) {
        return heardBy(List.of(page));
    }

    private static List<String> heardBy(List<RecordedPage> pages) {
        return pages.stream()
                .flatMap(page -> page.heard.stream())
                .map(message -> message.replaceAll(SERIES_ID, ""))
                .toList();
    }

    private static final class Evening implements AutoCloseable {
        final TestTable table = new TestTable();
        final VirtualWeb web = new VirtualWeb(table, 0);
        final RecordedPage ann;
        final RecordedPage bo;
        final RecordedPage tv;

        /** A page that comes late is sent the whole state, by another way than its changes. */
        final List<RecordedPage> latecomers = new ArrayList<>();

        private final Random sameLuck = new Random(0);
        private final Random secretLuck;

        Evening(long secretSeed) {
            secretLuck = new Random(secretSeed);
            web.switchPhones(true);
            ann = join("Ann");
            bo = join("Bo");
            tv = new RecordedPage(web, "tv");
        }

        void playGame() {
            stackDeck(ANN);
            table.play("new lottery players=Ann,Bo", "settle");
            while (table.match().phase() != MatchView.Phase.OVER) {
                move(table.match().view(LotteryView.class));
                table.play("settle");
            }
        }

        @Override
        public void close() {
            web.close();
        }

        private RecordedPage join(String name) {
            RecordedPage phone = new RecordedPage(web, "phone");
            phone.call("join", PageClient.seatRequest(name, web.on().joinCode()));
            return phone;
        }

        private void move(LotteryView view) {
            Round round = view.tableau().round();
            switch (round.stage()) {
                case PLAYING -> playCards(view.turn().orElseThrow());
                case REROLLING -> choose(round.turn(), new LotteryMove.Kept());
                case DRAWING, COUNTING -> table.play("roll");
                case SCORED -> {
                    stackDeck(1 - round.end().orElseThrow().seat());
                    table.play("roll", "settle");
                    latecomers.add(new RecordedPage(web, "tv"));
                    latecomers.add(new RecordedPage(web, "phone"));
                }
            }
        }

        private void playCards(Turn turn) {
            bo.call("advise", Map.of("cards", bo.part("hand").get("cards")));
            choose(
                    turn.seat(),
                    LegalPlays.in(turn).stream()
                            .filter(play -> turn.seat() == BO
                                    || (!turn.hasBlock()
                                            && turn.cardsFor(play).list().equals(ANNS_BLOCK)))
                            .findFirst()
                            .<LotteryMove>map(LotteryMove.Played::new)
                            .orElseGet(LotteryMove.Passed::new));
        }

        private void choose(int seat, LotteryMove move) {
            (seat == ANN ? ann : bo).call("move", Map.of("stamp", table.match().stamp(), "move", Json.tree(move)));
        }

        /** Each is dealt a hand, and then they draw in turn. Bo's cards do not depend on the secret luck. */
        private void stackDeck(int first) {
            List<Card> rest = new ArrayList<>(DECK.without(ANNS_BLOCK));
            Collections.shuffle(rest, sameLuck);
            List<Integer> seats = IntStream.range(0, DECK.cards().size())
                    .mapToObj(place -> (first + (place < 2 * Deck.HAND ? place / Deck.HAND : place)) % 2)
                    .toList();
            List<Card> bos = new ArrayList<>(rest.subList(0, Collections.frequency(seats, BO)));
            List<Card> anns = new ArrayList<>(rest.subList(bos.size(), rest.size()));
            Collections.shuffle(anns, secretLuck);
            anns.addAll(0, ANNS_BLOCK);
            table.play(seats.stream()
                    .map(seat -> (seat == ANN ? anns : bos).removeFirst().toString())
                    .collect(Collectors.joining(" ", "deck ", "")));
        }
    }
}

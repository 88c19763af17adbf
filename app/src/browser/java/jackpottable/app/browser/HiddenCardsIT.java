package jackpottable.app.browser;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import jackpottable.app.web.ServedForTest;
import jackpottable.controller.games.lottery.rules.Card;
import jackpottable.controller.games.lottery.rules.Cards;
import java.util.List;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/**
 * A card is only a number, so searching what was sent for it would prove nothing. Instead the same moves are played
 * twice, with other cards in Ann's hand and in the deck. Whoever cannot tell the two games apart has learnt nothing.
 * {@code HiddenCardsTest} does this for a whole game, in virtual time, where even the order of the bytes is the same.
 */
class HiddenCardsIT {
    @RegisterExtension
    static final Browsers BROWSERS = new Browsers();

    private record Heard(SortedSet<String> ann, SortedSet<String> rival, SortedSet<String> tv) {}

    @Test
    void onlyAnnIsSentAnythingThatDependsOnHerCards() {
        Heard one = play("1 2 3 7 7 wild", "9", "11", "1 1 1 1 2 2");
        Heard other = play("1 2 3 5 10 12", "4", "wild", "6 5 4 3 3 3");

        assertThat(one.rival()).anyMatch(part -> part.startsWith("hand={\"cards\":[4,6,8,8,8,12]"));
        assertThat(differences(one.rival(), other.rival())).isEmpty();
        assertThat(one.tv()).anyMatch(part -> part.contains("\"cards\":[1,2,3]"));
        // The whole room hears the buzzer, and a tune that the next one cuts short is sent in some runs only.
        assertThat(differences(one.tv(), other.tv())).allMatch(part -> part.startsWith("tune="));
        assertThat(differences(one.ann(), other.ann())).anyMatch(part -> part.startsWith("hand="));
    }

    private static Heard play(String annsHand, String annsFirstDraw, String annsSecondDraw, String restOfDeck) {
        try (ServedForTest table = new ServedForTest()) {
            GuestsPhone ann = new GuestsPhone(BROWSERS.phone(390, 700));
            GuestsPhone bo = new GuestsPhone(BROWSERS.phone(390, 700));
            Page tv = BROWSERS.screen(1280, 720);
            List<Wiretap> taps =
                    Stream.of(ann.page(), bo.page(), tv).map(Wiretap::new).toList();
            Runnable allHaveHeard = () -> {
                table.play("settle");
                taps.forEach(tap ->
                        tap.awaitStamp(table.snapshot().match().orElseThrow().stamp()));
            };
            join(ann, "Ann", table);
            join(bo, "Bo", table);
            tv.navigate(ServedForTest.named(table.status().address().resolve("/tv")));
            tv.getByText("Jackpot Table").first().waitFor();

            table.play(
                    String.join(" ", "deck", annsHand, "4 6 8 8 8 12", annsFirstDraw, "5", annsSecondDraw, restOfDeck),
                    "faces 1 1 1 2 2 2 3 3 3 4 4 5 5 6 6",
                    "new lottery players=Ann,Bo");
            allHaveHeard.run();
            new CardPlayer(ann).choose(Cards.of(new Card(1), new Card(2), new Card(3)));
            ann.tap("Lay block");
            bo.sees("Ann lays a block");
            ann.tap("End turn");
            bo.sees("Your turn!");
            allHaveHeard.run();
            bo.tap("End turn");
            ann.sees("Your turn!");
            allHaveHeard.run();

            // A page that comes late is sent the whole state, by another way than its changes.
            tv.reload();
            tv.getByText("Ann").first().waitFor();
            Heard heard = new Heard(
                    new TreeSet<>(taps.get(0).heard()),
                    new TreeSet<>(taps.get(1).heard()),
                    new TreeSet<>(taps.get(2).heard()));
            Stream.of(ann.page(), bo.page(), tv).forEach(Page::close);
            return heard;
        }
    }

    private static void join(GuestsPhone phone, String name, ServedForTest table) {
        phone.scan(table);
        phone.join(name);
        phone.sees("You are in, " + name);
    }

    private static List<String> differences(Set<String> one, Set<String> other) {
        return Stream.concat(one.stream(), other.stream())
                .filter(heard -> one.contains(heard) != other.contains(heard))
                .toList();
    }
}

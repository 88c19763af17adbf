package jackpottable.controller.games.lottery.rules;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import jackpottable.controller.text.Refusal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/** Some cards whose order does not matter. They are kept sorted. */
public record Cards(@JsonValue List<Card> list) {

    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    public Cards {
        Card[] sorted = list.toArray(Card[]::new);
        Arrays.sort(sorted);
        list = List.of(sorted);
    }

    public static Cards of(Card... cards) {
        return new Cards(List.of(cards));
    }

    public int size() {
        return list.size();
    }

    public boolean isEmpty() {
        return list.isEmpty();
    }

    public int count(Card card) {
        return Collections.frequency(list, card);
    }

    public boolean has(Card card) {
        return list.contains(card);
    }

    public Cards plus(Cards more) {
        List<Card> all = new ArrayList<>(list);
        all.addAll(more.list);
        return new Cards(all);
    }

    public Cards minus(Cards played) {
        List<Card> rest = new ArrayList<>(list);
        for (Card card : played.list) {
            if (!rest.remove(card)) {
                throw new Refusal(LotteryRefusal.NOT_IN_HAND, card);
            }
        }
        return new Cards(rest);
    }
}

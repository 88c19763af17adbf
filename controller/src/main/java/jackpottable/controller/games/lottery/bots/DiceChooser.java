package jackpottable.controller.games.lottery.bots;

import jackpottable.controller.games.lottery.rules.Faces;
import jackpottable.controller.games.lottery.rules.Tray;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * Chooses dice. Every face is worth the same on average, so only the risk can be chosen: a leader copies the rival's
 * faces, so that the lottery changes little, and a chaser wants faces unlike them, so that it may change a lot.
 */
final class DiceChooser {
    /** Summed over the six faces, the variance that one rolled die adds to their counts. */
    private static final double VARIANCE_OF_A_ROLL = 5.0 / Faces.SIDES;

    private final Faces own;
    private final Faces rivals;
    private final Comparator<Double> preference;

    DiceChooser(Outlook outlook) {
        Tray dice = outlook.tableau().round().dice();
        own = dice.of(outlook.seat());
        rivals = dice.of(outlook.rival());
        preference = outlook.lead() >= 0 ? Comparator.reverseOrder() : Comparator.naturalOrder();
    }

    Faces dieFrom(Faces pool) {
        return pool.list().stream()
                .distinct()
                .map(Faces::of)
                .max(Comparator.comparing(die -> swing(own.plus(die), Faces.NONE), preference))
                .orElseThrow();
    }

    Faces reroll() {
        return selections().stream()
                .max(Comparator.comparing(picked -> swing(own, picked), preference))
                .orElseThrow();
    }

    /** The expected sum of squared differences from the rival's counts, which the lottery's variance follows. */
    private double swing(Faces held, Faces rerolled) {
        double sum = rerolled.size() * VARIANCE_OF_A_ROLL;
        for (int face = 1; face <= Faces.SIDES; face++) {
            double expected = held.count(face) - rerolled.count(face) + (double) rerolled.size() / Faces.SIDES;
            sum += Math.pow(expected - rivals.count(face), 2);
        }
        return sum;
    }

    /** Every choice among the seat's dice, starting with none. */
    private List<Faces> selections() {
        Set<Faces> selections = new LinkedHashSet<>(List.of(Faces.NONE));
        for (int face : own.list()) {
            List.copyOf(selections).forEach(picked -> selections.add(picked.plus(Faces.of(face))));
        }
        return List.copyOf(selections);
    }
}

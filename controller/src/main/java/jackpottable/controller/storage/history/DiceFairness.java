package jackpottable.controller.storage.history;

import jackpottable.controller.text.Message;
import jackpottable.controller.text.OwnerPhrase;
import java.util.List;

/** Pearson's chi-square test of how often each face has come up. */
public record DiceFairness(Verdict verdict, long dice, double chiSquare) {
    private static final int FEWEST_DICE = 120;
    // With five degrees of freedom, fair dice exceed these one time in 20 and one time in 1,000.
    private static final double ONE_IN_TWENTY = 11.0705;
    private static final double ONE_IN_A_THOUSAND = 20.515;

    public enum Verdict implements OwnerPhrase {
        TOO_FEW,
        FAIR,
        UNEVEN,
        SUSPECT
    }

    /** From how often the dice showed 1 to 6. */
    public static DiceFairness of(List<Long> faces) {
        long dice = faces.stream().mapToLong(Long::longValue).sum();
        if (dice < FEWEST_DICE) {
            return new DiceFairness(Verdict.TOO_FEW, dice, 0);
        }
        double expected = (double) dice / faces.size();
        double chiSquare = faces.stream()
                .mapToDouble(seen -> (seen - expected) * (seen - expected) / expected)
                .sum();
        Verdict beyondChance = chiSquare > ONE_IN_A_THOUSAND ? Verdict.SUSPECT : Verdict.UNEVEN;
        return new DiceFairness(chiSquare > ONE_IN_TWENTY ? beyondChance : Verdict.FAIR, dice, chiSquare);
    }

    /** A sentence or two for the owner. */
    public Message message() {
        return verdict.with(dice, FEWEST_DICE);
    }
}

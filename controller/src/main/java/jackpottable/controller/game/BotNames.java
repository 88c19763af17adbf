package jackpottable.controller.game;

import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** What bots are called unless somebody names them. These are names, and the same in every language. */
public final class BotNames {
    private static final List<String> NAMES = List.of(
            "Lucky",
            "Dicey",
            "Penny",
            "Domino",
            "Clover",
            "Boxcar",
            "Nugget",
            "Jinx",
            "Sprocket",
            "Fluke",
            "Widget",
            "Tumbler");

    private BotNames() {}

    /** The first that is not taken. When all are, they come round again with a number. */
    public static String firstFree(Predicate<String> taken) {
        return Stream.iterate(1, lap -> lap + 1)
                .flatMap(lap -> NAMES.stream().map(name -> lap == 1 ? name : name + " " + lap))
                .filter(taken.negate())
                .findFirst()
                .orElseThrow();
    }
}

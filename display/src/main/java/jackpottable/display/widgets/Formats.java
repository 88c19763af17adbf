package jackpottable.display.widgets;

import static jackpottable.display.widgets.ScreenWords.say;

import jackpottable.controller.game.Player;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Names, lists and lengths of time, as the screen words them. */
public final class Formats {
    private static final double LONGEST_NAME_EMS = 8;

    private Formats() {}

    /** Someone who gave no name goes by their colour, in the table's language. */
    public static String name(Player player) {
        return say(player.called());
    }

    public static String brief(Player player) {
        return brief(name(player));
    }

    /** A name cut short enough to stand in a sentence without crowding out what the sentence has to say. */
    public static String brief(String name) {
        return FittedText.cut(name, Typeface.BOLD, 1, LONGEST_NAME_EMS);
    }

    /** "Ann, Bo and Cy"; past {@code most} names, "Ann, Bo and 5 others". */
    public static String names(List<Player> players, int most) {
        return list(players.stream().map(Formats::name).toList(), most);
    }

    /** As {@link #names}, for people who are not at the table. */
    public static String list(List<String> fullNames, int most) {
        int listed = fullNames.size() > most ? most - 1 : fullNames.size();
        List<Object> parts = new ArrayList<>();
        fullNames.subList(0, listed).forEach(name -> parts.add(brief(name)));
        if (listed < fullNames.size()) {
            parts.add(KitText.NAMES_OTHERS.with(fullNames.size() - listed));
        }
        return say(KitText.NAMES, parts);
    }

    /** "4:07", or "1:04:07". */
    public static String clock(Duration time) {
        return time.toHours() > 0
                ? String.format(Locale.ROOT, "%d:%02d:%02d", time.toHours(), time.toMinutesPart(), time.toSecondsPart())
                : String.format(Locale.ROOT, "%d:%02d", time.toMinutes(), time.toSecondsPart());
    }
}

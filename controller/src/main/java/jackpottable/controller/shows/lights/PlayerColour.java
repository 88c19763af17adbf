package jackpottable.controller.shows.lights;

import jackpottable.controller.text.GuestPhrase;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/** A player's colour. Past eight players they repeat, and the shape on a badge tells them apart. */
public enum PlayerColour implements GuestPhrase {
    RED,
    BLUE,
    GREEN,
    PURPLE,
    ORANGE,
    CYAN,
    PINK,
    LIME;

    private static final List<PlayerColour> IN_ORDER = List.of(values());

    public static PlayerColour forSeat(int seat) {
        return IN_ORDER.get(seat % IN_ORDER.size());
    }

    public static PlayerColour rarestAmong(List<PlayerColour> taken) {
        return Collections.min(IN_ORDER, Comparator.comparingInt(colour -> Collections.frequency(taken, colour)));
    }
}

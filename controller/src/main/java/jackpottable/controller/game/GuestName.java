package jackpottable.controller.game;

import jackpottable.controller.shows.lights.PlayerColour;
import jackpottable.controller.text.Language;
import jackpottable.controller.text.Sayable;
import jackpottable.controller.text.Spelling;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * What someone who gave no name is called: a colour, with a number from its second use. It is stored in English, as
 * "Red" or "Red 2", and shown in the reader's language.
 */
public record GuestName(PlayerColour colour, int number) implements Sayable {
    private static final Pattern STORED = Pattern.compile("(?<colour>\\p{Alpha}+)(?: (?<number>[1-9]\\d{0,3}))?");

    static Optional<GuestName> read(String stored) {
        Matcher parts = STORED.matcher(stored);
        if (!parts.matches()) {
            return Optional.empty();
        }
        int number = Integer.parseInt(Objects.requireNonNullElse(parts.group("number"), "1"));
        return Spelling.constant(PlayerColour.class, parts.group("colour"))
                .map(colour -> new GuestName(colour, number));
    }

    public String stored() {
        return in(Language.ENGLISH);
    }

    @Override
    public String in(Language language) {
        return number == 1
                ? colour.in(language)
                : GameText.NUMBERED_GUEST.with(colour, number).in(language);
    }
}

package jackpottable.display.widgets;

import static jackpottable.display.widgets.ScreenWords.say;

import java.text.Normalizer;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** One set of the keyboard's keys. */
enum KeyLayer {
    /** Its keys are those of the table's language. */
    LATIN("abc", ""),
    ACCENTS("àéñ", "àáâãäåæçèé êëìíîïñòó ôõöøùúü"),
    MORE_ACCENTS("ßčł", "ßœûýÿðþāăą ćčďđēėęěğ īıłńňőō"),
    LAST_ACCENTS("šůž", "řśšşșťțůūű ųźżžľĺŕķļ ņģįŵŷĉħ"),
    CYRILLIC("абв", "йцукенгшщзхъ фывапролджэё ячсмитьбю"),
    MORE_CYRILLIC("їђә", "іїєґўђј љњћџѓќѕ әғқңөұүһ"),
    GREEK("αβγ", "ςερτυθιοπ ασδφγηξκλ ζχψωβνμ"),
    GREEK_ACCENTS("άέή", "άέήί όύώ ϊϋΐΰ"),
    FIGURES("123", "1234567890 -'.,&!?#@ +()/:_*");

    /** More would be too narrow for a finger. */
    private static final int PORTRAIT_COLUMNS = 7;

    private static final int FEWEST_COLUMNS = 10;
    private static final int SHIFT_AND_ERASE = 2;

    private final String label;
    private final String keys;

    KeyLayer(String label, String keys) {
        this.label = label;
        this.keys = keys;
    }

    /** What is written on the key that leads to it. */
    String label() {
        return label;
    }

    int columns(boolean portrait) {
        if (portrait) {
            return PORTRAIT_COLUMNS;
        }
        List<String> rows = rows(false);
        return rows.stream()
                .mapToInt(String::length)
                .reduce(Math.max(FEWEST_COLUMNS, rows.getLast().length() + SHIFT_AND_ERASE), Math::max);
    }

    /** The last row leaves room for shift and erase. The usual rows do not fit in portrait, so there it is A to Z. */
    List<String> rows(boolean portrait) {
        String usual = this == LATIN ? say(KitText.LETTER_KEYS) : keys;
        if (!portrait) {
            return List.of(usual.split(" ", -1));
        }
        String all = usual.replace(" ", "");
        String ordered = alphabet() == this ? alphabetical(all) : all;
        return IntStream.range(0, Math.ceilDiv(ordered.length() + SHIFT_AND_ERASE, PORTRAIT_COLUMNS))
                .mapToObj(row -> ordered.substring(
                        Math.min(ordered.length(), row * PORTRAIT_COLUMNS),
                        Math.min(ordered.length(), (row + 1) * PORTRAIT_COLUMNS)))
                .toList();
    }

    /** The plain letters that these belong with. */
    KeyLayer alphabet() {
        return switch (this) {
            case LATIN, ACCENTS, MORE_ACCENTS, LAST_ACCENTS, FIGURES -> LATIN;
            case CYRILLIC, MORE_CYRILLIC -> CYRILLIC;
            case GREEK, GREEK_ACCENTS -> GREEK;
        };
    }

    KeyLayer nextAlphabet() {
        return switch (alphabet()) {
            case LATIN -> CYRILLIC;
            case CYRILLIC -> GREEK;
            default -> LATIN;
        };
    }

    KeyLayer nextAccents() {
        return switch (this) {
            case LATIN, LAST_ACCENTS, FIGURES -> ACCENTS;
            case ACCENTS -> MORE_ACCENTS;
            case MORE_ACCENTS -> LAST_ACCENTS;
            case CYRILLIC, MORE_CYRILLIC -> MORE_CYRILLIC;
            case GREEK, GREEK_ACCENTS -> GREEK_ACCENTS;
        };
    }

    private static String alphabetical(String letters) {
        return letters.chars()
                .mapToObj(Character::toString)
                .sorted(Comparator.comparing(letter -> Normalizer.normalize(letter, Normalizer.Form.NFD)))
                .collect(Collectors.joining());
    }
}

package jackpottable.display.widgets;

import jackpottable.controller.text.Language;
import jackpottable.controller.text.Phrase;
import jackpottable.controller.text.Sayable;

/** Words things in the table's language. A process has one touchscreen, and only the JavaFX thread comes here. */
public final class ScreenWords {
    private static Language language = Language.ENGLISH;

    private ScreenWords() {}

    public static Language language() {
        return language;
    }

    /** For the shell, before it lets a page draw. */
    public static void speak(Language chosen) {
        language = chosen;
    }

    public static String say(Sayable words) {
        return words.in(language);
    }

    public static String say(Phrase phrase, Object... values) {
        return say(phrase.with(values));
    }
}

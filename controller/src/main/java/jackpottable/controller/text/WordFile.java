package jackpottable.controller.text;

import java.util.ResourceBundle;

/** The two files that make a language. */
enum WordFile {
    GUESTS("jackpottable/words/guests"),
    OWNERS("jackpottable/words/owners");

    static final ResourceBundle.Control IGNORE_SYSTEM_LANGUAGE =
            ResourceBundle.Control.getNoFallbackControl(ResourceBundle.Control.FORMAT_PROPERTIES);

    private final String name;

    WordFile(String name) {
        this.name = name;
    }

    String pattern(Phrase phrase, Language language) {
        return ResourceBundle.getBundle(name, language.locale(), IGNORE_SYSTEM_LANGUAGE)
                .getString(phrase.getClass().getSimpleName() + "." + phrase.name());
    }

    boolean isTranslatedInto(String code) {
        return WordFile.class.getResource("/" + name + "_" + code + ".properties") != null;
    }
}

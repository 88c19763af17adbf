package jackpottable.controller.text;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A language that the table speaks: English, or any that has both of its word files.
 *
 * @param code two letters, as in ISO 639
 */
public record Language(@JsonValue String code) {
    public static final Language ENGLISH = new Language("en");

    /** Found on first use, so that an English table does not wait for the search. */
    private static final class Installed {
        static final List<Language> ALL = Stream.concat(
                        Stream.of(ENGLISH),
                        Stream.of(Locale.getISOLanguages())
                                .filter(code ->
                                        Stream.of(WordFile.values()).allMatch(file -> file.isTranslatedInto(code)))
                                .map(Language::new))
                .toList();
    }

    /** English comes first. */
    public static List<Language> all() {
        return Installed.ALL;
    }

    /** By a tag such as {@code de} or {@code de-AT}, or by its name in English or in itself, in any case. */
    public static Optional<Language> named(String typed) {
        String plain = Names.withoutAccents(typed);
        String code = Locale.forLanguageTag(plain.replace('_', '-').replaceFirst("\\.utf-?8$", ""))
                .getLanguage();
        if (code.equals(ENGLISH.code)) {
            return Optional.of(ENGLISH);
        }
        return all().stream()
                .filter(language -> language.code.equals(code)
                        || Stream.of(language.nameIn(ENGLISH), language.ownName())
                                .map(Names::withoutAccents)
                                .anyMatch(plain::equals))
                .findFirst();
    }

    /** A stored language may have been removed since, which must not cost the choices that are stored with it. */
    @JsonCreator
    static Language stored(String code) {
        return named(code).orElse(ENGLISH);
    }

    /** English is British, whose lists read "Ann, Bo and Cy" and whose clock has 24 hours. */
    public Locale locale() {
        return equals(ENGLISH) ? Locale.UK : Locale.of(code);
    }

    /** As its speakers look for it in a list: Deutsch, Español. */
    public String ownName() {
        String name = nameIn(this);
        return name.substring(0, 1).toUpperCase(locale()) + name.substring(1);
    }

    private String nameIn(Language other) {
        return locale().getDisplayLanguage(other.locale());
    }
}

package jackpottable.web.page;

import jackpottable.controller.text.Language;
import jackpottable.controller.text.Phrase;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A page's phrases in one language: for the name of each enum, the pattern of each constant. */
public record Words(String language, Map<String, Map<String, String>> bundles) {
    public static Words of(WebPage page, Language language) {
        return new Words(
                language.locale().toLanguageTag(),
                Stream.<Phrase>concat(Stream.of(PageText.values()), page.words().stream())
                        .collect(Collectors.groupingBy(
                                phrase -> phrase.getClass().getSimpleName(),
                                Collectors.toMap(Phrase::name, phrase -> phrase.pattern(language)))));
    }

    /** The constants of several enums, as one list. */
    public static List<Phrase> all(Phrase[]... enums) {
        return Stream.of(enums).flatMap(Stream::of).toList();
    }
}

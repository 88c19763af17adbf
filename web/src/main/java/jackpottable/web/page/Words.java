package jackpottable.web.page;

import jackpottable.controller.game.GameText;
import jackpottable.controller.shows.lights.PlayerColour;
import jackpottable.controller.text.Language;
import jackpottable.controller.text.Phrase;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A page's phrases in one language.
 *
 * @param locale for the browser's numbers, lists and line breaks
 * @param spoken all of the table's languages
 * @param bundles for the name of each enum, the pattern of each constant
 */
public record Words(Language language, String locale, List<Spoken> spoken, Map<String, Map<String, String>> bundles) {
    private static final List<Phrase> ON_EVERY_PAGE =
            all(PageText.values(), PlayerColour.values(), new Phrase[] {GameText.NUMBERED_GUEST});

    public record Spoken(Language language, String ownName) {}

    public static Words of(WebPage page, Language language) {
        return new Words(
                language,
                language.locale().toLanguageTag(),
                Language.all().stream()
                        .map(each -> new Spoken(each, each.ownName()))
                        .toList(),
                Stream.concat(ON_EVERY_PAGE.stream(), page.words().stream())
                        .distinct()
                        .collect(Collectors.groupingBy(
                                phrase -> phrase.getClass().getSimpleName(),
                                Collectors.toMap(Phrase::name, phrase -> phrase.pattern(language)))));
    }

    /** The constants of several enums, as one list. */
    public static List<Phrase> all(Phrase[]... enums) {
        return Stream.of(enums).flatMap(Stream::of).toList();
    }
}

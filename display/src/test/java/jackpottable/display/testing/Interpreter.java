package jackpottable.display.testing;

import jackpottable.controller.text.Language;
import jackpottable.display.widgets.ScreenWords;
import java.text.MessageFormat;
import java.text.ParsePosition;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.ResourceBundle;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.stream.Stream;

/** Lets a test that is written in English find its way on a screen in another language, by the word files. */
final class Interpreter {
    private static final Map<Language, Interpreter> KNOWN = new ConcurrentHashMap<>();

    private record Pair(MessageFormat english, MessageFormat translated) {}

    private final List<Pair> withValues = new ArrayList<>();
    private final Map<String, Set<String>> plain = new HashMap<>();

    private Interpreter(Language language) {
        for (String file : List.of("jackpottable/words/guests", "jackpottable/words/owners")) {
            ResourceBundle english = ResourceBundle.getBundle(file, Locale.ROOT);
            ResourceBundle translated = ResourceBundle.getBundle(file, language.locale());
            for (String key : english.keySet()) {
                add(new Pair(
                        new MessageFormat(english.getString(key), Language.ENGLISH.locale()),
                        new MessageFormat(translated.getString(key), language.locale())));
            }
        }
    }

    /** For the language that the screen is in. */
    static Interpreter ofScreen() {
        return KNOWN.computeIfAbsent(ScreenWords.language(), Interpreter::new);
    }

    /** Every way in which the screen might say it. As it stands comes last, for names and numbers. */
    List<String> translations(String text) {
        Stream<String> filledIn = withValues.stream().flatMap(pair -> translations(text, pair));
        return Stream.of(plain.getOrDefault(text, Set.of()).stream(), filledIn, Stream.of(text))
                .flatMap(Function.identity())
                .distinct()
                .toList();
    }

    /** Whether it is an English phrase, and is not also how this language says something. */
    boolean isLeftInEnglish(String text) {
        return plain.containsKey(text) && plain.values().stream().noneMatch(said -> said.contains(text));
    }

    private void add(Pair pair) {
        if (pair.english().getFormats().length > 0) {
            withValues.add(pair);
        } else {
            plain.computeIfAbsent(pair.english().format(null), _ -> new HashSet<>())
                    .add(pair.translated().format(null));
        }
    }

    private Stream<String> translations(String text, Pair pair) {
        Object[] values = pair.english().parse(text, new ParsePosition(0));
        if (values == null
                || Arrays.asList(values).contains(text)
                || !pair.english().format(values).equals(text)) {
            return Stream.empty();
        }
        Stream<List<Object>> choices = Stream.of(List.of());
        for (Object value : values) {
            List<?> meanings = value instanceof String words ? meanings(words) : Collections.singletonList(value);
            choices = choices.flatMap(earlier -> meanings.stream()
                    .map(meaning ->
                            Stream.concat(earlier.stream(), Stream.of(meaning)).toList()));
        }
        return choices.map(chosen -> pair.translated().format(chosen.toArray()));
    }

    private List<?> meanings(String value) {
        return value.matches("\\d{1,9}") ? List.of(Integer.valueOf(value)) : translations(value);
    }
}

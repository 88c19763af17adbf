package jackpottable.app.phrases;

import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.text.ChoiceFormat;
import java.text.MessageFormat;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Properties;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** One properties file of phrases, in English or a translation. */
record Bundle(String path, Map<String, String> patterns, List<String> repeatedKeys) {
    private static final Pattern PLACEHOLDER = Pattern.compile("\\{(\\d+)[,}]");

    static Bundle parse(String path, String text) {
        Bundle bundle = new Bundle(path, new TreeMap<>(), new ArrayList<>());
        try {
            new Properties() {
                @Override
                public synchronized Object put(Object key, Object pattern) {
                    if (bundle.patterns.put((String) key, (String) pattern) != null) {
                        bundle.repeatedKeys.add((String) key);
                    }
                    return null;
                }
            }.load(new StringReader(text));
        } catch (IOException problem) {
            throw new UncheckedIOException(problem);
        }
        return bundle;
    }

    /** The path of the English file, without its ending. */
    String name() {
        return path.replaceFirst("(_[^/]*)?\\.properties$", "");
    }

    /** How many values a pattern takes. */
    static int valuesIn(String pattern) {
        return placeholdersIn(pattern).stream()
                .mapToInt(index -> index + 1)
                .max()
                .orElse(0);
    }

    /** The numbers of the values that it uses. Throws if it is malformed, or has an apostrophe that would vanish. */
    static Set<Integer> placeholdersIn(String pattern) {
        if (pattern.replace("''", "").replaceAll("'[{}]+'", "").contains("'")) {
            throw new IllegalArgumentException("A lone apostrophe must be doubled in: " + pattern);
        }
        Set<Integer> used = new TreeSet<>();
        PLACEHOLDER.matcher(pattern).results().forEach(found -> used.add(Integer.valueOf(found.group(1))));
        // The chosen text is formatted again if it has a value of its own.
        Arrays.stream(new MessageFormat(pattern, Locale.ROOT).getFormats())
                .flatMap(part ->
                        part instanceof ChoiceFormat choice ? Arrays.stream(choice.getFormats()) : Stream.empty())
                .map(String::valueOf)
                .filter(text -> text.contains("{"))
                .forEach(Bundle::placeholdersIn);
        return used;
    }
}

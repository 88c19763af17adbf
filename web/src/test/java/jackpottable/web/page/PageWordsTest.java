package jackpottable.web.page;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.ResourceBundle;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** No compiler reads the keys in the pages' scripts, so this does. */
class PageWordsTest {
    private static final Pattern BUNDLE = Pattern.compile("phrases\\(\"(\\w+)\"\\)");
    private static final Pattern KEY = Pattern.compile("\"([A-Z][A-Z_]+)\"");

    @Test
    void everyKeyInAScriptIsInABundleThatTheScriptNames() throws IOException, URISyntaxException {
        Path resources = Path.of(
                        WebPage.class.getResource("/jackpottable/web/static").toURI())
                .getParent();
        Set<String> keys = new HashSet<>();
        for (String file : List.of("guests", "owners")) {
            keys.addAll(ResourceBundle.getBundle("jackpottable/words/" + file, Locale.ROOT)
                    .keySet());
        }
        int checked = 0;
        for (Path script : filesEnding(resources, ".js")) {
            String text = Files.readString(script);
            List<String> named = matches(BUNDLE, text);
            if (!named.isEmpty()) {
                assertThat(matches(KEY, text))
                        .as(script.toString())
                        .allMatch(key -> named.stream().anyMatch(bundle -> keys.contains(bundle + "." + key)));
                checked++;
            }
        }
        assertThat(checked).isGreaterThan(10);
    }

    private static List<String> matches(Pattern pattern, String text) {
        return pattern.matcher(text).results().map(match -> match.group(1)).toList();
    }

    private static List<Path> filesEnding(Path folder, String ending) throws IOException {
        try (Stream<Path> files = Files.walk(folder)) {
            return files.filter(file -> file.toString().endsWith(ending)).toList();
        }
    }
}

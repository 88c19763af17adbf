package jackpottable.app.browser;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import jackpottable.app.web.ServedForTest;
import jackpottable.controller.text.Language;
import java.text.MessageFormat;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class MessageFormatIT {
    @RegisterExtension
    static final Browsers BROWSERS = new Browsers();

    private static final String FORMAT_ALL = """
            async ([patterns, number, locale]) => {
              const { format } = await import("/shared/message-format.js");
              return patterns.map((pattern) => format(pattern, Array(5).fill(number), locale));
            }""";

    private static final String PATTERNS = """
            async (path) => Object.values((await (await fetch(path)).json()).bundles).flatMap(Object.values)""";

    @Test
    void eachPageWordsEachPhraseAsJavaDoesInEveryLanguage() {
        try (ServedForTest table = new ServedForTest()) {
            Page page = GuestsPhone.scanning(BROWSERS, table).page();
            for (Language language : Language.all()) {
                List<String> patterns = new ArrayList<>(
                        List.of("l''{0} '{braces}' {1,number}", "{0,choice,0#none|1#it''s one|1<{0}, or more}"));
                for (String name : List.of("phone", "tv", "owner")) {
                    ((List<?>) page.evaluate(PATTERNS, "/words/" + name + "?languages=" + language.code()))
                            .forEach(pattern -> patterns.add((String) pattern));
                }
                assertThat(patterns).hasSizeGreaterThan(500);
                // Spanish browsers group digits from five on, and Java from four.
                List.of(-2, -1, 0, 1, 2, 12_345).forEach(number -> compare(page, patterns, number, language.locale()));
            }
        }
    }

    private static void compare(Page page, List<String> patterns, int number, Locale locale) {
        Object[] values = Collections.nCopies(5, number).toArray();
        List<?> worded = (List<?>) page.evaluate(FORMAT_ALL, List.of(patterns, number, locale.toLanguageTag()));
        for (int at = 0; at < patterns.size(); at++) {
            assertThat(worded.get(at))
                    .as(patterns.get(at))
                    .isEqualTo(new MessageFormat(patterns.get(at), locale).format(values));
        }
    }
}

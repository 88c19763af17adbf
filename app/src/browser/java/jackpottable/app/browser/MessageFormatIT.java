package jackpottable.app.browser;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import jackpottable.app.web.ServedForTest;
import jackpottable.controller.text.Language;
import java.text.MessageFormat;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class MessageFormatIT {
    @RegisterExtension
    static final Browsers BROWSERS = new Browsers();

    private static final String FORMAT_ALL = """
            async ([patterns, number]) => {
              const { format } = await import("/shared/message-format.js");
              return patterns.map((pattern) => format(pattern, Array(5).fill(number), "en-GB"));
            }""";

    @Test
    void aPageWordsEachPhraseAsJavaDoes() {
        try (ServedForTest table = new ServedForTest()) {
            Page page = GuestsPhone.scanning(BROWSERS, table).page();
            List<String> patterns = new ArrayList<>(
                    List.of("l''{0} '{braces}' {1,number}", "{0,choice,0#none|1#it''s one|1<{0}, or more}"));
            ((List<?>)
                            page.evaluate(
                                    "async () => Object.values((await (await fetch('/words/phone')).json()).bundles).flatMap(Object.values)"))
                    .forEach(pattern -> patterns.add((String) pattern));
            assertThat(patterns).hasSizeGreaterThan(100);

            for (int number : List.of(-2, -1, 0, 1, 2, 1234)) {
                Object[] values = Collections.nCopies(5, number).toArray();
                List<?> worded = (List<?>) page.evaluate(FORMAT_ALL, List.of(patterns, number));
                for (int at = 0; at < patterns.size(); at++) {
                    assertThat(worded.get(at))
                            .isEqualTo(new MessageFormat(patterns.get(at), Language.ENGLISH.locale()).format(values));
                }
            }
        }
    }
}

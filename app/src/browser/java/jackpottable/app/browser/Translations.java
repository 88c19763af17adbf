package jackpottable.app.browser;

import com.microsoft.playwright.Page;
import jackpottable.controller.text.Language;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/** Shows a page as it stands in each language. The table is not told, so a test's game goes on undisturbed. */
final class Translations {
    /** False if the table is out of reach, and has no words to give. */
    private static final String SWITCH = """
            async ([page, language]) => {
              const { table } = await import(`/${page}/table.js`);
              if (!table.online) return false;
              table.parts.language = language;
              await table.follow(language);
              await new Promise((drawn) => setTimeout(drawn));
              return true;
            }""";

    /** Lists words that their box cuts short. Only a player's name may be, and a sentence with a very long one. */
    private static final String CUT_SHORT = """
            async (page) => {
              const { state } = (await import(`/${page}/table.js`)).table;
              const names = [state.venue, ...state.players, ...state.guests.all].map((each) => each.name);
              return [...document.querySelectorAll(".name:not(.up-next), .bar > span, .commentary p, .pig-stake p")]
                .filter((box) => box.scrollWidth > box.clientWidth + 1 || (!box.matches(".name") && box.scrollHeight > box.clientHeight + 8))
                .map((box) => box.textContent)
                .filter((text) => !names.some((name) => text === name || (name.length > 12 && text.includes(name))))
                .map((text) => `Cut short: ${text}`);
            }""";

    private Translations() {}

    /** The faults that {@code audit} finds in each language. English comes last, and stays. */
    static List<String> faults(Page page, String pageName, Function<Language, List<?>> audit) {
        List<String> faults = new ArrayList<>();
        for (Language language : Language.all().reversed()) {
            if ((boolean) page.evaluate(SWITCH, List.of(pageName, language.code()))) {
                Stream.concat(audit.apply(language).stream(), ((List<?>) page.evaluate(CUT_SHORT, pageName)).stream())
                        .forEach(fault -> faults.add(language.code() + ": " + fault));
            }
        }
        return faults;
    }
}

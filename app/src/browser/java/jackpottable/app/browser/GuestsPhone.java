package jackpottable.app.browser;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.AriaRole;
import com.microsoft.playwright.options.ViewportSize;
import com.microsoft.playwright.options.WaitForSelectorState;
import jackpottable.app.web.ServedForTest;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;

/** The phone's page, worked by what a guest sees or a screen reader says. */
record GuestsPhone(Page page) {
    /** What is left of the smallest and the largest phone beside a browser's own bars, upright and on its side. */
    private static final List<ViewportSize> SIZES = List.of(
            new ViewportSize(320, 500),
            new ViewportSize(430, 780),
            new ViewportSize(568, 280),
            new ViewportSize(860, 380));

    private static final String LAYOUT_FAULTS = """
            () => {
              document.getAnimations().forEach((each) => each.effect.getTiming().iterations === Infinity || each.finish());
              const faults = [];
              const outside = (box) => box.top < -1 || box.bottom > innerHeight + 1;
              if (document.documentElement.scrollWidth > innerWidth) faults.push("The page scrolls sideways");
              for (const each of document.querySelectorAll("button, a, input, select")) {
                const box = each.getBoundingClientRect();
                const name = each.ariaLabel || each.innerText || each.labels?.[0]?.innerText || each.querySelector("[aria-label]")?.ariaLabel;
                if (!name) faults.push(`Nameless: ${each.outerHTML}`);
                if (box.width < (innerWidth < innerHeight ? 44 : 40) || box.height < 48) faults.push(`Too small: ${name}`);
                if (box.left < 0 || box.right > innerWidth + 1) faults.push(`Off the side: ${name}`);
                if (each.matches(".dock .key") && outside(box)) faults.push(`Out of view: ${name}`);
                if (each.scrollWidth > each.clientWidth + 2 && each.matches(".key, .choice button, .game-card")) faults.push(`Cut short: ${name}`);
              }
              // "null" is a German word.
              const gaps = document.documentElement.lang.startsWith("en") ? /undefined|NaN|\\bnull\\b|[{}]/ : /undefined|NaN|[{}]/;
              if (gaps.test(document.body.innerText)) faults.push(document.body.innerText);
              return faults;
            }""";

    static GuestsPhone scanning(Browsers browsers, ServedForTest table) {
        GuestsPhone phone = new GuestsPhone(browsers.phone(390, 700));
        phone.scan(table);
        return phone;
    }

    static GuestsPhone joined(Browsers browsers, ServedForTest table, String name) {
        GuestsPhone phone = scanning(browsers, table);
        phone.join(name);
        phone.key("Menu").waitFor();
        return phone;
    }

    void scan(ServedForTest table) {
        page.navigate(ServedForTest.named(table.status().joinLink()));
    }

    void join(String name) {
        page.getByLabel("Your name").fill(name);
        tap("Join");
    }

    Locator key(String name) {
        return page.getByRole(
                AriaRole.BUTTON, new Page.GetByRoleOptions().setName(name).setExact(true));
    }

    /** After a power cut each phone comes back in its own time, and a tap before that is not sent. */
    void tap(String name) {
        noLongerSees("The table is out of reach");
        key(name).tap();
    }

    /** A game, one of several rules, or a switch. */
    void choose(String name) {
        page.getByRole(AriaRole.RADIO)
                .or(page.getByRole(AriaRole.SWITCH))
                .filter(new Locator.FilterOptions().setHasText(name))
                .tap();
    }

    /** Waits until the page says that. */
    void sees(String text) {
        page.getByText(text).first().waitFor();
    }

    void noLongerSees(String text) {
        page.getByText(text).first().waitFor(new Locator.WaitForOptions().setState(WaitForSelectorState.DETACHED));
    }

    /** Waits for the table, while the page runs on. */
    void until(BooleanSupplier condition) {
        // Playwright looks at a condition only when the browser has said something.
        long giveUpAt = System.nanoTime() + Duration.ofSeconds(30).toNanos();
        while (!condition.getAsBoolean()) {
            assertThat(System.nanoTime()).as("time spent waiting for the table").isLessThan(giveUpAt);
            page.evaluate("new Promise(requestAnimationFrame)");
        }
    }

    /** Checks the layout at each size and at the smallest in every language, and photographs it if pictures are wanted. */
    void audit(String sight) {
        ViewportSize usual = page.viewportSize();
        List<String> faults = new ArrayList<>();
        for (ViewportSize size : SIZES) {
            page.setViewportSize(size.width, size.height);
            ((List<?>) page.evaluate(LAYOUT_FAULTS)).forEach(fault -> faults.add(size.width + " wide: " + fault));
            Browsers.photograph(page, sight + "-" + size.width);
        }
        page.setViewportSize(SIZES.getFirst().width, SIZES.getFirst().height);
        faults.addAll(Translations.faults(page, "phone", language -> {
            List<?> found = (List<?>) page.evaluate(LAYOUT_FAULTS);
            Browsers.photograph(page, sight + "-" + SIZES.getFirst().width, language);
            return found;
        }));
        page.setViewportSize(usual.width, usual.height);
        assertThat(faults).as(sight).isEmpty();
    }
}

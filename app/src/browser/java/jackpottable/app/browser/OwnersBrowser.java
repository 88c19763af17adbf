package jackpottable.app.browser;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.AriaRole;
import com.microsoft.playwright.options.FilePayload;
import jackpottable.app.web.ServedForTest;
import jackpottable.controller.text.Language;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;

/** The owner's page, worked by what the owner sees. */
record OwnersBrowser(Page page) {
    private static final String LAYOUT_FAULTS = """
            () => {
              const faults = [];
              if (document.documentElement.scrollWidth > innerWidth) faults.push("The page scrolls sideways");
              for (const each of document.querySelectorAll("button, select, .key")) {
                const { width, height } = each.getBoundingClientRect();
                if (width > 0 && Math.min(width, height) < 44) faults.push(`Too small: ${each.outerHTML}`);
                }
              for (const each of document.querySelectorAll("button, .row > span")) {
                if (each.scrollWidth > each.clientWidth + 2) faults.push(`Cut short: ${each.innerText}`);
              }
              // "null" is a German word.
              const gaps = document.documentElement.lang.startsWith("en") ? /undefined|NaN|\\bnull\\b|[{}]/ : /undefined|NaN|[{}]/;
              if (gaps.test(document.body.innerText)) faults.push(document.body.innerText);
              return faults;
            }""";

    /** On a laptop, where the menu stays in view. */
    static OwnersBrowser signedIn(Browsers browsers, ServedForTest table) {
        OwnersBrowser owner = new OwnersBrowser(browsers.screen(1280, 850));
        owner.page.navigate(ServedForTest.named(table.web().newOwnerLink().orElseThrow()));
        owner.sees("These run on a real table only.");
        return owner;
    }

    void open(String section) {
        page.locator("nav")
                .getByText(section, new Locator.GetByTextOptions().setExact(true))
                .click();
        page.locator("main > header + *").waitFor();
    }

    Locator key(String name) {
        return key(page.locator("main"), name).first();
    }

    void click(String name) {
        key(name).click();
    }

    /** Answers the question that lies on top. */
    void answer(String name) {
        key(page.locator("dialog").last(), name).click();
    }

    /** Clicks a switch or one of several choices, and waits until the table has taken it. */
    void choose(String name) {
        Locator control = page.getByRole(AriaRole.RADIO)
                .or(page.getByRole(AriaRole.SWITCH))
                .filter(new Locator.FilterOptions().setHasText(name))
                .first();
        String before = control.getAttribute("aria-checked");
        control.click();
        control.and(page.locator(":not([aria-checked=" + before + "])")).waitFor();
    }

    void upload(String key, String fileName, byte[] bytes) {
        page.getByLabel(key).and(page.locator(":enabled")).waitFor();
        page.getByLabel(key).setInputFiles(new FilePayload(fileName, "application/octet-stream", bytes));
    }

    byte[] download(String key) throws IOException {
        return Files.readAllBytes(page.waitForDownload(() -> click(key)).path());
    }

    /** The status that the table answers a request with, which carries whatever token the page holds. */
    Object statusOf(String path) {
        return page.evaluate(
                "path => fetch(path, {headers: {Authorization: 'Bearer ' + localStorage.owner}}).then(it => it.status)",
                path);
    }

    void sees(String text) {
        page.getByText(text)
                .filter(new Locator.FilterOptions().setVisible(true))
                .first()
                .waitFor();
    }

    /** Checks the layout on the smallest phone and a laptop, and photographs both if pictures are wanted. */
    void audit(String sight) {
        for (int width : List.of(320, 1280)) {
            page.setViewportSize(width, 850);
            assertThat((List<?>) page.evaluate(LAYOUT_FAULTS))
                    .as("%s, %d wide", sight, width)
                    .isEmpty();
            Browsers.photograph(page, "owner-" + sight + "-" + width);
        }
    }

    void auditAsItIs(String sight, Language language) {
        Browsers.photograph(page, "owner-" + sight, language);
        assertThat((List<?>) page.evaluate(LAYOUT_FAULTS))
                .as("%s in %s", sight, language)
                .isEmpty();
    }

    private static Locator key(Locator within, String name) {
        return within.getByRole(
                AriaRole.BUTTON, new Locator.GetByRoleOptions().setName(name).setExact(true));
    }
}

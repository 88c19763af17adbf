package jackpottable.app.browser;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import jackpottable.app.web.ServedForTest;
import jackpottable.controller.text.Language;
import java.util.List;

/** The TV in a test. */
record BarTv(Page page) {
    /** Lists text that leaves its panel or its own box, or that is less than a fortieth of the picture high. */
    private static final String FIND_FLAWS = """
() => {
  const stage = document.querySelector(".stage").getBoundingClientRect();
  const flaws = [];
  for (const element of document.querySelectorAll(".stage *")) {
    const text = [...element.childNodes].filter((node) => node.nodeType === Node.TEXT_NODE).map((node) => node.data).join("").trim();
    if (text && !element.closest(".change, .card")) {
      const box = (element.closest(".name") ?? element).getBoundingClientRect();
      const room = element.parentElement.closest(".panel, .row, .banner, .pot, .stage").getBoundingClientRect();
      const spill = Math.max(room.left - box.left, box.right - room.right, room.top - box.top, box.bottom - room.bottom);
      if (spill > stage.height / 200) flaws.push("spills: " + text);
      const overrun = getComputedStyle(element).overflowX === "visible" ? element.scrollWidth - element.clientWidth : 0;
      if (overrun > stage.height / 200) flaws.push("overruns: " + text);
      if (box.height < 0.85 * parseFloat(getComputedStyle(element).fontSize)) flaws.push("squashed: " + text);
      if (parseFloat(getComputedStyle(element).fontSize) < stage.height / 40) flaws.push("tiny: " + text);
    }
  }
  return flaws;
}
""";

    private static final String FINISH_MOVING = """
() => document.fonts.ready.then(() => document.getAnimations()
    .filter((animation) => animation.effect.getTiming().iterations === 1).forEach((animation) => animation.finish()))
""";

    /** With the owner's link. */
    static BarTv switchOn(Page page, ServedForTest table) {
        page.navigate(ServedForTest.named(table.status().tvLink()));
        page.locator(".stage section").waitFor();
        return new BarTv(page);
    }

    Locator find(String selector) {
        return page.locator(selector);
    }

    BarTv shows(String text) {
        page.getByText(text).first().waitFor();
        return this;
    }

    /** Holds the page's clock at a place in the latest move's show: an expression of {@code board}, in milliseconds. */
    BarTv holdShowAt(String place) {
        page.evaluate("""
async () => {
  const { table } = await import("/tv/table.js");
  const place = (board) => %s;
  table.now = () => (table.state.match?.revealedAtMillis ?? 0) + (place(table.state.board) * table.state.venue.pacePercent) / 100;
}
""".formatted(place));
        return this;
    }

    /** Checks that all text can be read from across a room in every language, and takes a picture if pictures are wanted. */
    void audit(String scene) {
        assertThat(Translations.faults(page, "tv", language -> flaws(scene, language)))
                .as(scene)
                .isEmpty();
    }

    /** For another size of a screen that has been checked. */
    void auditInEnglish(String scene) {
        assertThat(flaws(scene, Language.ENGLISH)).as(scene).isEmpty();
    }

    private List<?> flaws(String scene, Language language) {
        page.evaluate(FINISH_MOVING);
        Browsers.photograph(page, "tv-" + scene, language);
        return (List<?>) page.evaluate(FIND_FLAWS);
    }
}

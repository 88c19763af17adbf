package jackpottable.app.browser;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.BrowserType;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Playwright;
import jackpottable.app.web.ServedForTest;
import jackpottable.controller.text.Language;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.extension.AfterAllCallback;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;

/**
 * Headless Chromium from the PATH, for a static {@code @RegisterExtension} field. A test fails if any of its pages
 * threw, broke the content policy or asked another host for anything.
 */
public final class Browsers implements AfterEachCallback, AfterAllCallback {
    private static final List<String> CALL_NOBODY = List.of(
            "--disable-gpu",
            "--disable-quic",
            "--no-first-run",
            "--disable-background-networking",
            "--disable-component-update",
            "--disable-sync",
            "--no-proxy-server",
            "--host-resolver-rules=MAP " + ServedForTest.HOST_NAME + " 127.0.0.1, MAP * ~NOTFOUND");

    /** Long enough for a busy machine. Nothing waits that long unless it is failing. */
    private static final int PATIENCE_MILLIS = 30_000;

    private static final String USUAL_LOCALE = "en-GB";

    private final List<BrowserContext> devices = new ArrayList<>();
    private final List<String> problems = new ArrayList<>();
    private Playwright playwright;
    private Browser browser;

    /** A device of its own, with empty storage. {@code page.context().newPage()} is a second tab. */
    public Page phone(int width, int height) {
        return phone(width, height, USUAL_LOCALE);
    }

    public Page phone(int width, int height, String locale) {
        return open(new Browser.NewContextOptions()
                .setLocale(locale)
                .setViewportSize(width, height)
                .setIsMobile(true)
                .setHasTouch(true));
    }

    public Page screen(int width, int height) {
        return open(new Browser.NewContextOptions().setLocale(USUAL_LOCALE).setViewportSize(width, height));
    }

    /** Saves a picture in the folder that {@code -Dscreenshots} names, if it names one. */
    public static void photograph(Page page, String name) {
        Optional.ofNullable(System.getProperty("screenshots"))
                .ifPresent(folder ->
                        page.screenshot(new Page.ScreenshotOptions().setPath(Path.of(folder, name + ".png"))));
    }

    public static void photograph(Page page, String name, Language language) {
        photograph(page, language.equals(Language.ENGLISH) ? name : language.code() + "/" + name);
    }

    @Override
    public void afterEach(ExtensionContext test) {
        devices.forEach(BrowserContext::close);
        devices.clear();
        List<String> found = List.copyOf(problems);
        problems.clear();
        assertThat(found).as("problems in the pages").isEmpty();
    }

    @Override
    public void afterAll(ExtensionContext tests) {
        if (playwright != null) {
            playwright.close();
            playwright = null;
        }
    }

    private Page open(Browser.NewContextOptions options) {
        if (playwright == null) {
            playwright = Playwright.create(new Playwright.CreateOptions()
                    .setEnv(Map.of(
                            "PLAYWRIGHT_SKIP_BROWSER_DOWNLOAD",
                            "1",
                            "PLAYWRIGHT_NODEJS_PATH",
                            onPath("node").toString())));
            browser = playwright
                    .chromium()
                    .launch(new BrowserType.LaunchOptions()
                            .setExecutablePath(onPath("chromium"))
                            .setArgs(CALL_NOBODY));
        }
        BrowserContext device = browser.newContext(options);
        devices.add(device);
        device.setDefaultTimeout(PATIENCE_MILLIS);
        device.onWebError(error -> problems.add(error.error()));
        device.onConsoleMessage(message -> {
            if (message.text().contains("Content Security Policy")) {
                problems.add(message.text());
            }
        });
        device.onRequest(request -> {
            if (!request.url().contains("//" + ServedForTest.HOST_NAME + ":")) {
                problems.add("Asked for " + request.url());
            }
        });
        return device.newPage();
    }

    private static Path onPath(String program) {
        return Stream.of(System.getenv("PATH").split(File.pathSeparator, -1))
                .map(folder -> Path.of(folder, program))
                .filter(Files::isExecutable)
                .findFirst()
                .orElseThrow(() -> new AssertionError("Browser tests need " + program + " on the PATH."));
    }
}

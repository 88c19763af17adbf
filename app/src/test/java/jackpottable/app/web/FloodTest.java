package jackpottable.app.web;

import static org.assertj.core.api.Assertions.assertThat;

import jackpottable.app.TestTable;
import jackpottable.web.access.AccessRefusal;
import jackpottable.web.access.Limits;
import java.io.IOException;
import java.net.Socket;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Everyone here has one address, like a room behind a router. No turn comes until a test moves the clock. */
class FloodTest {
    private static final String OPENED = "HTTP/1.1 101";
    private static final String SERVED = "HTTP/1.1 200";
    private static final String REFUSED = "HTTP/1.1 429";

    private final TestTable table = new TestTable();
    private final List<AutoCloseable> clients = new ArrayList<>();

    @AutoClose
    private final VirtualWeb web = new VirtualWeb(table, 0);

    @BeforeEach
    void switchOn() {
        web.switchPhones(true);
    }

    @AfterEach
    void closeClients() throws Exception {
        for (AutoCloseable client : clients) {
            client.close();
        }
    }

    @Test
    void aNewSocketBringsNoNewTurnsWhileAGuestIsReadAtOnce() throws IOException {
        RawPage guest = openPage();
        RawPage first = openPage();
        first.sendEmpty(RawPage.PING, Limits.MESSAGES_PER_PAGE.count() + 1);
        assertThat(first.readClose()).isEqualTo("too-fast");

        RawPage second = openPage();
        second.sendEmpty(RawPage.PING, 100);
        second.readPongs(1);
        guest.sendEmpty(RawPage.PING, 1);
        guest.readPongs(1);
        assertThat(second.hasUnread()).isFalse();

        table.time.advance(Limits.MESSAGES.period());
        web.runUntilDone(() -> second.readPongs(99));
    }

    @Test
    void aMessageThatNeverEndsIsAFloodToo() throws IOException {
        RawPage page = openPage();

        page.sendEmpty(RawPage.UNFINISHED_TEXT, 1);
        page.sendEmpty(RawPage.CONTINUATION, Limits.MESSAGES_PER_PAGE.count());

        assertThat(page.readClose()).isEqualTo("too-fast");
    }

    @Test
    void pagesThatOpenTooFastWaitTheirTurnUnlessThatIsFarOff() throws IOException {
        for (int page = 0; page < Limits.NEW_PAGES_PER_ADDRESS.count(); page++) {
            openPage().close();
        }
        List<RawPage> waiting = new ArrayList<>();
        while (waiting.size() <= mostWaiting(Limits.NEW_PAGES_PER_ADDRESS)) {
            waiting.add(owned(new RawPage(web.port())));
        }

        web.runUntil(() -> waiting.stream().anyMatch(RawPage::hasUnread));
        RawPage refused =
                waiting.stream().filter(RawPage::hasUnread).findFirst().orElseThrow();
        waiting.remove(refused);
        assertThat(refused.readAnswer()).startsWith(REFUSED).contains("Retry-After: 3");
        assertThat(PlainHttp.get(web.port(), "/")).startsWith(SERVED);
        assertThat(waiting).noneMatch(RawPage::hasUnread);

        table.time.advance(Limits.LONGEST_WAIT);
        web.runUntil(() -> waiting.stream().allMatch(RawPage::hasUnread));
        for (RawPage page : waiting) {
            assertThat(page.readAnswer()).startsWith(OPENED);
        }
    }

    @Test
    void aFloodOfRequestsIsRefusedInTheEndAndShutsNoPageOut() throws IOException {
        for (int request = 0; request < Limits.REQUESTS_PER_ADDRESS.count(); request++) {
            assertThat(PlainHttp.get(web.port(), "/api/table")).startsWith(SERVED);
        }
        List<Socket> waiting = new ArrayList<>();
        while (waiting.size() <= mostWaiting(Limits.REQUESTS_PER_ADDRESS)) {
            waiting.add(owned(PlainHttp.ask(web.port(), "/api/table")));
        }
        web.runUntil(() -> waiting.stream().anyMatch(PlainHttp::isAnswered));

        assertThat(PlainHttp.get(web.port(), "/")).startsWith(REFUSED).contains(AccessRefusal.TOO_MANY_REQUESTS.text());
        RawPage guest = openPage();
        guest.sendEmpty(RawPage.PING, 1);
        guest.readPongs(1);

        table.time.advance(Limits.LONGEST_WAIT);
        web.runUntil(() -> waiting.stream().allMatch(PlainHttp::isAnswered));
        assertThat(waiting).map(PlainHttp::status).containsOnly(SERVED, REFUSED).containsOnlyOnce(REFUSED);
    }

    @Test
    void aFloodOfConnectionsIsClosedAtOnceWhileOpenPagesPlayOn() throws IOException {
        RawPage guest = openPage();
        for (int count = 1; count < Limits.NEW_CONNECTIONS_PER_ADDRESS.count(); count++) {
            try (Socket idle = PlainHttp.connect(web.port())) {
                idle.shutdownOutput();
                idle.getInputStream().readAllBytes();
            }
        }

        Socket extra = owned(PlainHttp.connect(web.port()));
        extra.setSoTimeout((int) Limits.IDLE_REQUEST.dividedBy(2).toMillis());
        assertThat(extra.getInputStream().read()).isEqualTo(-1);
        guest.sendEmpty(RawPage.PING, 1);
        guest.readPongs(1);

        table.time.advance(Duration.ofSeconds(1));
        assertThat(PlainHttp.get(web.port(), "/")).startsWith(SERVED);
    }

    private static long mostWaiting(Limits.Rate rate) {
        return Limits.LONGEST_WAIT.multipliedBy(rate.count()).dividedBy(rate.period());
    }

    private RawPage openPage() throws IOException {
        RawPage page = owned(new RawPage(web.port()));
        assertThat(page.readAnswer()).startsWith(OPENED);
        return page;
    }

    private <T extends AutoCloseable> T owned(T client) {
        clients.add(client);
        return client;
    }
}

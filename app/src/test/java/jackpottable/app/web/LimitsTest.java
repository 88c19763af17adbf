package jackpottable.app.web;

import static org.assertj.core.api.Assertions.assertThat;

import jackpottable.web.access.Limits;
import java.io.IOException;
import java.net.Socket;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class LimitsTest {
    @AutoClose
    private final ServedForTest table = new ServedForTest();

    private final List<AutoCloseable> clients = new ArrayList<>();

    @AfterEach
    void closeClients() throws Exception {
        for (AutoCloseable client : clients) {
            client.close();
        }
    }

    @Test
    void onePageTooManyIsToldWhyAndGetsInOnceAnotherCloses() {
        List<PageClient> pages =
                Stream.generate(this::page).limit(Limits.PAGES_PER_ADDRESS).toList();
        table.awaitVisitors(visitors -> visitors.size() == Limits.PAGES_PER_ADDRESS);

        assertThat(page().nextReply()).contains("too-many-pages");

        pages.getFirst().close();
        table.awaitVisitors(visitors -> visitors.size() < Limits.PAGES_PER_ADDRESS);
        assertThat(page().call("hello", Map.of("token", ""))).isEmpty();
    }

    @Test
    void oneConnectionTooManyIsClosedAtOnce() throws IOException {
        for (int count = 0; count < Limits.CONNECTIONS_PER_ADDRESS; count++) {
            clients.add(PlainHttp.connect(table.port()));
        }

        try (Socket extra = PlainHttp.connect(table.port())) {
            extra.setSoTimeout((int) Limits.IDLE_REQUEST.dividedBy(2).toMillis());
            assertThat(extra.getInputStream().read()).isEqualTo(-1);
        }
    }

    @Test
    void aLongMessageIsToldWhyAndEndsItsSocket() {
        PageClient page = page();

        page.sendText("x".repeat(Limits.MESSAGE_BYTES + 1));

        assertThat(page.nextReply()).contains("too-long");
        assertThat(page.awaitClose()).isEqualTo(1009);
        table.awaitVisitors(List::isEmpty);
    }

    @Test
    void aFloodIsToldWhyAndEnds() {
        PageClient page = page();
        Optional<String> reason = Optional.empty();

        for (int sent = 0; sent < 10 * Limits.MESSAGES_PER_PAGE.count() && reason.isEmpty(); sent++) {
            reason = page.call("hello", Map.of("token", ""));
        }

        assertThat(reason).contains("too-fast");
        assertThat(page.awaitClose()).isEqualTo(1008);
    }

    @Test
    void aPageThatStopsReadingIsDroppedWhileAnotherIsServed() throws IOException {
        clients.add(PlainHttp.upgrade(table.port(), "Host: localhost"));
        PageClient reader = page();
        table.awaitVisitors(visitors -> visitors.size() == 2);

        table.play("new jackpot chips=999 players="
                + IntStream.range(0, 32).mapToObj(seat -> "bot:Bot" + seat).collect(Collectors.joining(",")));

        table.awaitVisitors(visitors -> visitors.size() == 1);
        assertThat(reader.call("hello", Map.of("token", ""))).isEmpty();
    }

    private PageClient page() {
        PageClient page = new PageClient(table.port(), "phone");
        clients.add(page);
        return page;
    }
}

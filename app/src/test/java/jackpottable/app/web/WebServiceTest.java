package jackpottable.app.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import jackpottable.app.TestTable;
import jackpottable.controller.owner.WebAccess;
import jackpottable.controller.settings.Settings;
import jackpottable.controller.text.Message;
import jackpottable.web.WebText;
import jackpottable.web.access.Limits;
import java.io.IOException;
import java.net.ConnectException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** The service's own clock is virtual here, and its port real. */
class WebServiceTest {
    private static final InetAddress LOOPBACK = InetAddress.getLoopbackAddress();
    private static final Duration ONE_LOOK = Duration.ofSeconds(5);

    private final TestTable table = new TestTable();
    private VirtualWeb web;

    @AfterEach
    void stop() {
        web.close();
    }

    @Test
    void noPortIsOpenUnlessTheHouseWantsPhones() throws IOException {
        web = new VirtualWeb(table, 0);
        assertThat(web.service.status()).isInstanceOf(WebAccess.Status.Off.class);
        assertThat(table.disk.exists("secrets/web-keys.dat")).isFalse();

        web.switchPhones(true);
        int port = web.port();
        assertThat(PlainHttp.get(port, "/")).startsWith("HTTP/1.1 200");
        assertThat(web.on().advice()).map(Message::phrase).contains(WebText.ONLY_THIS_COMPUTER);

        web.switchPhones(false);
        assertThatThrownBy(() -> PlainHttp.get(port, "/")).isInstanceOf(ConnectException.class);
        assertThat(web.service.newOwnerLink()).isEmpty();

        web.switchPhones(true);
        assertThat(PlainHttp.get(web.port(), "/")).startsWith("HTTP/1.1 200");
    }

    @Test
    void aTakenPortIsAFaultThatEndsByItselfWhilePlayGoesOn() throws IOException {
        int port;
        try (ServerSocket other = new ServerSocket(0, 1, LOOPBACK)) {
            port = other.getLocalPort();
            web = new VirtualWeb(table, port);
            web.switchPhones(true);
            table.play("new jackpot players=Ann,Bo", "roll 3 4");

            assertThat(table.show().rolls()).isEqualTo(1);
            assertThat(table.show().faults()).containsExactly("web");
            assertThat(table.faults.current().getFirst().message().text()).contains("port " + port, "web.port");
        }
        table.time.advance(ONE_LOOK);

        assertThat(web.port()).isEqualTo(port);
        assertThat(table.show().faults()).isEmpty();
    }

    @Test
    void theTableAnswersToItsNewAddressAndNoLongerToItsOld() throws IOException {
        web = new VirtualWeb(table, 0);
        web.moveTo("192.168.1.7");
        web.switchPhones(true);
        assertThat(getFrom("192.168.1.7")).startsWith("HTTP/1.1 200");

        web.moveTo("10.0.0.9");
        table.time.advance(ONE_LOOK);

        assertThat(getFrom("10.0.0.9")).startsWith("HTTP/1.1 200");
        assertThat(getFrom("192.168.1.7")).startsWith("HTTP/1.1 403");
    }

    @Test
    void aNetworkThatGoesIsAFaultThatPlaySurvivesAndTheLinksFollowEachAddress() {
        web = new VirtualWeb(table, new Settings.Web(0, Optional.empty(), List.of()));
        web.switchPhones(true);
        table.play("new jackpot players=Ann,Bo", "roll 3 4");
        assertThat(table.faults.current())
                .extracting(fault -> fault.message().phrase())
                .containsExactly(WebText.NO_NETWORK);

        rollAt("192.168.1.7");
        RecordedPage tv = new RecordedPage(web, "tv");
        tv.call("hello", Map.of("code", web.on().tvLink().getQuery().replace("code=", "")));
        assertShown("192.168.1.7", tv);

        rollAt("10.0.0.9");
        assertShown("10.0.0.9", tv);

        rollAt();
        assertThat(table.show().faults()).containsExactly("web");
        assertThat(web.service.newOwnerLink()).isEmpty();
        assertThat(tv.part("invitation").isNull()).isTrue();

        rollAt("192.168.1.7");
        assertShown("192.168.1.7", tv);
        assertThat(table.show().rolls()).isEqualTo(5);
        assertThat(tv.part("board").get("rolls").asInt()).isEqualTo(5);
    }

    @Test
    void aPageThatAnswersNoPingIsDropped() throws IOException {
        web = new VirtualWeb(table, 0);
        web.switchPhones(true);
        try (Socket silent = PlainHttp.upgrade(web.port(), "Host: localhost")) {
            web.runUntil(() -> !web.on().visitors().isEmpty());
            table.time.advance(Limits.SILENT_PAGE.minus(ONE_LOOK));
            assertThat(web.on().visitors()).hasSize(1);

            table.time.advance(ONE_LOOK.multipliedBy(2));

            assertThat(silent.getInputStream().readAllBytes()).isNotEmpty();
        }
    }

    private void rollAt(String... addresses) {
        web.moveTo(addresses);
        table.time.advance(ONE_LOOK);
        table.play("roll 3 4");
    }

    private void assertShown(String address, RecordedPage tv) {
        assertThat(table.show().faults()).isEmpty();
        assertThat(web.on().joinLink()).hasHost(address);
        assertThat(tv.part("invitation").get("link").asText())
                .isEqualTo(web.on().joinLink().toString());
    }

    /** Over loopback: only the Host header names the address. */
    private String getFrom(String host) throws IOException {
        return PlainHttp.answer(web.port(), "GET /", "Host: " + host);
    }
}

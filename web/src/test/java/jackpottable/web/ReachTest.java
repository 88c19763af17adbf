package jackpottable.web;

import static org.assertj.core.api.Assertions.assertThat;

import jackpottable.controller.settings.Settings;
import jackpottable.web.network.Network;
import jackpottable.web.network.OwnAddress;
import java.net.InetAddress;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReachTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            lo=127.0.0.1 eth0=10.0.0.5                         | http://10.0.0.5:8080
            eth0=10.0.0.5 wlan0=192.168.1.9                    | http://192.168.1.9:8080
            docker0=172.17.0.1 enp3s0=192.168.1.9              | http://192.168.1.9:8080
            tailscale0=100.64.0.1 utun3=10.8.0.2 en0=10.0.0.5  | http://10.0.0.5:8080
            wlan0=169.254.3.4 eth0=10.0.0.5                    | http://10.0.0.5:8080
            wlan0=fe80::1 wlan0=2001:db8::1 eth0=203.0.113.7   | http://203.0.113.7:8080
            wlan0=fe80::1 wlan0=2001:db8::1                    | http://[2001:db8:0:0:0:0:0:1]:8080
            """)
    void theAddressShownIsTheOneThatPhonesAreLikeliestToReach(String interfaces, String shown) {
        assertThat(new Reach(Settings.Web.DEFAULT, network(interfaces))
                        .links(8080)
                        .orElseThrow()
                        .address())
                .hasToString(shown);
    }

    @Test
    void withNoNetworkThePortOpensAndTheOwnerIsToldWhyNobodyComes() {
        Reach reach = new Reach(Settings.Web.DEFAULT, network("lo=127.0.0.1 eth0=169.254.3.4"));

        assertThat(reach.canListen()).isTrue();
        assertThat(reach.links(8080)).isEmpty();
        assertThat(reach.whyNoAddress().phrase()).isEqualTo(WebText.NO_NETWORK);
    }

    @Test
    void anAddressFromTheSettingsIsWaitedFor() {
        Settings.Web settings = Settings.Web.DEFAULT.on(InetAddress.ofLiteral("10.0.0.5"), 8080);
        Reach before = new Reach(settings, network("wlan0=192.168.1.9"));
        Reach after = new Reach(settings, network("wlan0=192.168.1.9 eth0=10.0.0.5"));

        assertThat(before.canListen()).isFalse();
        assertThat(before.whyNoAddress().text()).contains("10.0.0.5");
        assertThat(after.links(8080).orElseThrow().address()).hasToString("http://10.0.0.5:8080");
        assertThat(after.advice().text()).contains("also at 192.168.1.9");
    }

    @ParameterizedTest
    @CsvSource({
        "192.168.1.9, true",
        "127.0.0.1, true",
        "[::1], true",
        "localhost, true",
        "JACKPOT, true",
        "jackpot.local., true",
        "table.example, true",
        "192.168.1.10, false",
        "rebound.example, false",
        "jackpot.rebound.example, false",
        "192.168.1.9.rebound.example, false",
        "'', false"
    })
    void theTableAnswersOnlyToItsOwnNames(String host, boolean answers) {
        assertThat(network("wlan0=192.168.1.9").answersTo(host, List.of("table.example")))
                .isEqualTo(answers);
    }

    private static Network network(String interfaces) {
        return new Network(
                Stream.of(interfaces.split(" ", -1))
                        .map(each -> each.split("=", -1))
                        .map(parts -> new OwnAddress(parts[0], InetAddress.ofLiteral(parts[1])))
                        .toList(),
                Optional.of("jackpot"),
                InetAddress.getLoopbackAddress());
    }
}

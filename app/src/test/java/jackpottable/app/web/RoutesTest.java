package jackpottable.app.web;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import jackpottable.controller.table.Actor;
import jackpottable.controller.table.OwnerCommand;
import jackpottable.controller.text.Language;
import jackpottable.web.access.AccessRefusal;
import java.io.IOException;
import java.net.Socket;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RoutesTest {
    @AutoClose
    private final ServedForTest table = new ServedForTest();

    @Test
    void thePageComesWithAPolicyThatAllowsOnlyTheTable() throws IOException {
        assertThat(PlainHttp.get(table.port(), "/?code=X"))
                .startsWith("HTTP/1.1 200")
                .contains(
                        "default-src 'none'; script-src 'self'; style-src 'self';", "frame-ancestors 'none'", "nosniff")
                .contains("/phone/main.js")
                .doesNotContain("unsafe", "Jetty");
    }

    @Test
    void theSummaryAgreesWithShow() throws IOException {
        assertThat(summary().get("phase").asText()).isEqualTo("idle");
        table.play("new lottery players=Ann,Bo", "pass");

        JsonNode summary = summary();

        assertThat(summary.fieldNames())
                .toIterable()
                .containsExactly("name", "game", "phase", "turn", "players", "winners");
        assertThat(summary.get("phase")).isEqualTo(table.show().get("phase"));
        assertThat(summary.at("/players/0").fieldNames())
                .toIterable()
                .containsExactly("name", "colour", "shape", "bot");
        assertThat(summary.get("turn").asText()).isEqualTo("Bo");
        assertThat(summary.get("players").findValuesAsText("name")).containsExactly("Ann", "Bo");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "/nothing",
                "/shared",
                "/shared/",
                "/phone/types.d.ts",
                "/../WebText.properties",
                "/shared/%2e%2e/%2e%2e/WebText.properties",
                "/secrets/web-keys.dat",
                "/socket/phone"
            })
    void nothingButThePagesFilesIsServed(String path) throws IOException {
        assertThat(PlainHttp.get(table.port(), path))
                .matches("(?s)HTTP/1.1 40[04].*")
                .doesNotContain("Jetty", "Exception");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "fr-CH, de;q=0.9|fr",
                "ja, en;q=0.5, de-AT;q=0.8|de",
                "de;q=0, es;q=0.1|es",
                "ja, *;q=0.1|en",
                "-;q=x,,;|en"
            })
    void anErrorIsInTheBrowsersLanguage(String accepted, String code) throws IOException {
        assertThat(PlainHttp.answer(table.port(), "GET /nothing", "Host: localhost", "Accept-Language: " + accepted))
                .startsWith("HTTP/1.1 404")
                .contains(AccessRefusal.NO_SUCH_PAGE.in(new Language(code)));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"?languages=ja,fr-CA,de|fr", "?languages=en-US,de|en", "?languages=ja,../x,,|es", "''|es"})
    void aPageGetsTheFirstOfItsLanguagesOrElseTheTables(String query, String code) throws IOException {
        table.send(
                Actor.OWNER,
                new OwnerCommand.ChangeHouse(table.snapshot().house().speaking(new Language("es"))));

        assertThat(PlainHttp.get(table.port(), "/words/phone" + query))
                .contains("{\"language\":\"" + code + "\",\"locale\"");
    }

    @Test
    void aCopyThatStillHoldsIsNotSentAgain() throws IOException {
        String tag = PlainHttp.get(table.port(), "/shared/ui.js")
                .lines()
                .filter(line -> line.startsWith("ETag: "))
                .findFirst()
                .orElseThrow();

        assertThat(PlainHttp.answer(
                        table.port(), "GET /shared/ui.js", "Host: localhost", tag.replace("ETag", "If-None-Match")))
                .startsWith("HTTP/1.1 304");
    }

    @Test
    void onlyReadingIsAllowed() throws IOException {
        assertThat(PlainHttp.answer(table.port(), "POST /api/table", "Host: localhost"))
                .startsWith("HTTP/1.1 405");
    }

    @Test
    void aForeignNameIsRefusedWithTheRemedy() throws IOException {
        assertThat(PlainHttp.answer(table.port(), "GET /api/table", "Host: rebound.example"))
                .startsWith("HTTP/1.1 403")
                .contains("web.names");
    }

    @ParameterizedTest
    @CsvSource({
        "table.test:8080, http://table.test:8080, 101",
        "table.test, http://table.test, 101",
        "table.test:8080, http://table.test:9090, 403",
        "table.test:8080, http://foreign.example, 403",
        "table.test:8080, null, 403",
        "rebound.example:8080, http://rebound.example:8080, 403"
    })
    void onlyTheTablesOwnPagesGetASocket(String host, String origin, int status) throws IOException {
        try (Socket socket = PlainHttp.upgrade(table.port(), "Host: " + host, "Origin: " + origin)) {
            assertThat(PlainHttp.status(socket)).isEqualTo("HTTP/1.1 " + status);
        }
    }

    private JsonNode summary() throws IOException {
        return new ObjectMapper()
                .readTree(PlainHttp.get(table.port(), "/api/table").split("\r\n\r\n", 2)[1]);
    }
}

package jackpottable.app.web;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** A page of a {@link VirtualWeb}, which keeps every message that it is sent. */
final class RecordedPage extends DirectPage {
    final List<String> heard = new ArrayList<>();

    private final VirtualWeb web;

    RecordedPage(VirtualWeb web, String kind) {
        this.web = web;
        web.open(kind, this);
    }

    /** The table must not refuse. */
    void call(String type, Object body) {
        web.receive(this, Map.of("id", ++lastCallId, "type", type, "body", body));
        JsonNode reply = replies.getLast();
        assertThat(reply.get("id").asLong()).isEqualTo(lastCallId);
        assertThat(reply.get("refusal").isNull()).as("%s", reply).isTrue();
    }

    JsonNode part(String name) {
        return state.get(name);
    }

    @Override
    public void send(byte[] json) {
        heard.add(new String(json, StandardCharsets.UTF_8));
        super.send(json);
    }
}

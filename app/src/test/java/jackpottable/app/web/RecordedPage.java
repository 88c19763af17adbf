package jackpottable.app.web;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import jackpottable.controller.storage.files.Json;
import jackpottable.controller.text.Language;
import jackpottable.web.page.Client;
import java.net.InetAddress;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** A page of a {@link VirtualWeb} with no socket, which keeps every message that it is sent. */
final class RecordedPage implements Client {
    final List<String> heard = new ArrayList<>();

    private final ObjectNode state = JsonNodeFactory.instance.objectNode();
    private final VirtualWeb web;
    private JsonNode reply = MissingNode.getInstance();
    private long lastId;

    RecordedPage(VirtualWeb web, String kind) {
        this.web = web;
        web.open(kind, this);
    }

    /** The table must not refuse. */
    void call(String type, Object body) {
        web.receive(this, Map.of("id", ++lastId, "type", type, "body", body));
        assertThat(reply.get("id").asLong()).isEqualTo(lastId);
        assertThat(reply.get("refusal").isNull()).as("%s", reply).isTrue();
    }

    JsonNode part(String name) {
        return state.get(name);
    }

    @Override
    public InetAddress address() {
        return InetAddress.getLoopbackAddress();
    }

    @Override
    public Language language() {
        return Language.ENGLISH;
    }

    @Override
    public void send(byte[] json) {
        heard.add(new String(json, StandardCharsets.UTF_8));
        JsonNode message = Json.read(json, JsonNode.class).orElseThrow();
        if (message.get("parts") instanceof ObjectNode parts) {
            state.setAll(parts);
        } else {
            reply = message.get("reply");
        }
    }

    @Override
    public void drop() {
        throw new AssertionError("The page was dropped");
    }
}

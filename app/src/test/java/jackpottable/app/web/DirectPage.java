package jackpottable.app.web;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import jackpottable.controller.storage.files.Json;
import jackpottable.controller.text.Language;
import jackpottable.web.page.Client;
import java.net.InetAddress;
import java.util.ArrayList;
import java.util.List;

/** An open page that the hub reaches with no socket between them. */
public class DirectPage implements Client {
    /** All the parts that it has been sent. */
    public final ObjectNode state = JsonNodeFactory.instance.objectNode();

    public final List<JsonNode> replies = new ArrayList<>();
    public long lastCallId;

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
        JsonNode frame = Json.read(json, JsonNode.class).orElseThrow();
        if (frame.get("parts") instanceof ObjectNode parts) {
            state.setAll(parts);
        }
        if (frame.has("reply")) {
            replies.add(frame.get("reply"));
        }
    }

    @Override
    public void drop() {
        throw new AssertionError("The page was dropped");
    }
}

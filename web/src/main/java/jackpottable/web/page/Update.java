package jackpottable.web.page;

import jackpottable.hal.time.Timebase;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/** What one page is about to be told: the time, and those named parts of its state that have changed. */
public final class Update {
    private final Map<String, Object> told;
    private final EncodedParts encoded;
    private final List<byte[]> pieces = new ArrayList<>();

    /** {@code told} is what this page has been sent so far. */
    Update(Map<String, Object> told, EncodedParts encoded) {
        this.told = told;
        this.encoded = encoded;
    }

    /** The value must be immutable. An empty {@link Optional} reaches the page as {@code null}. */
    public void put(String part, Object value) {
        if (!Objects.equals(told.put(part, value), value)) {
            pieces.add(utf8((pieces.isEmpty() ? "\"" : ",\"") + part + "\":"));
            pieces.add(encoded.of(value));
        }
    }

    boolean isEmpty() {
        return pieces.isEmpty();
    }

    /** It is copied together once: a room of pages would otherwise leave garbage enough to pause the table. */
    byte[] frame(long nowNanos) {
        byte[] start = utf8("{\"now\":" + nowNanos / Timebase.MILLISECOND + ",\"parts\":{");
        byte[] end = utf8("}}");
        int length = start.length + end.length;
        for (byte[] piece : pieces) {
            length += piece.length;
        }
        ByteBuffer frame = ByteBuffer.allocate(length).put(start);
        pieces.forEach(frame::put);
        return frame.put(end).array();
    }

    private static byte[] utf8(String text) {
        return text.getBytes(StandardCharsets.UTF_8);
    }
}

package jackpottable.web.remote;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.ObjectReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.http.WebSocket;
import java.util.Map;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A page's socket with no browser behind it. It notes when news of the game arrives, and reads it only if asked. */
public final class RemotePage implements AutoCloseable {
    public static final long NOT_HEARD = Long.MIN_VALUE;
    private static final ObjectMapper JSON = new ObjectMapper();

    /** It stops at the end of that part: the garbage of whole updates would pause the bench, and count against the table. */
    private static final ObjectReader MATCH = JSON.reader().at("/parts/match");

    private final AtomicLong heardAtNanos = new AtomicLong(NOT_HEARD);
    private final AtomicLong bytesHeard = new AtomicLong();
    private final WebSocket socket;
    private volatile String latestMatch = "{}";
    private long lastId;

    RemotePage(Function<WebSocket.Listener, WebSocket> connect) {
        socket = connect.apply(new Ear());
    }

    /** Returns once the call has been written, without waiting for its answer. */
    public void call(String type, Map<String, ?> body) {
        send(prepare(type, body));
    }

    /** The text of the next call, so that writing it need not be timed. */
    public String prepare(String type, Map<String, ?> body) {
        return JSON.valueToTree(Map.of("id", ++lastId, "type", type, "body", body))
                .toString();
    }

    public void send(String call) {
        socket.sendText(call, true).join();
    }

    public boolean isOpen() {
        return !socket.isInputClosed() && !socket.isOutputClosed();
    }

    public void forgetNews() {
        heardAtNanos.set(NOT_HEARD);
    }

    /** The {@link System#nanoTime} of the first news of the game since {@link #forgetNews}. */
    public long heardAtNanos() {
        return heardAtNanos.get();
    }

    public long bytesHeard() {
        return bytesHeard.get();
    }

    /** The part named {@code match}, as it was last sent. */
    public JsonNode match() {
        try {
            return MATCH.readTree(latestMatch);
        } catch (IOException problem) {
            throw new UncheckedIOException(problem);
        }
    }

    @Override
    public void close() {
        socket.abort();
    }

    private final class Ear implements WebSocket.Listener {
        private final StringBuilder frame = new StringBuilder();

        @Override
        public @Nullable CompletionStage<?> onText(WebSocket from, CharSequence text, boolean last) {
            // As a string it is copied in one piece, and not letter by letter.
            frame.append(text.toString());
            if (last) {
                if (frame.indexOf("\"match\":{") >= 0) {
                    latestMatch = frame.toString();
                    heardAtNanos.compareAndSet(NOT_HEARD, System.nanoTime());
                }
                bytesHeard.addAndGet(frame.length());
                frame.setLength(0);
            }
            from.request(1);
            return null;
        }
    }
}

package jackpottable.web.remote;

import jackpottable.controller.game.GameId;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;

/** Opens and weighs the pages of a table on this machine. */
public final class RemoteBrowser implements AutoCloseable {
    private static final Duration PATIENCE = Duration.ofSeconds(10);

    /** A file that a page or a module names. */
    private static final Pattern REFERENCE =
            Pattern.compile("(?:href=|src=|from ?|import )\"([./][^\"]+\\.(?:js|css|svg))\"");

    private static final int STATUS_LINE_BYTES = "HTTP/1.1 200 OK\r\n\r\n".length();

    /** One thread hears every socket, so that no hand-over between threads is counted against the table. */
    private final HttpClient client = HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .proxy(HttpClient.Builder.NO_PROXY)
            .connectTimeout(PATIENCE)
            .executor(Runnable::run)
            .build();

    private final String authority;

    public RemoteBrowser(int port) {
        authority = "127.0.0.1:" + port;
    }

    public RemotePage open(String page) {
        URI socket = URI.create("ws://" + authority + "/socket/" + page + "?languages=en");
        return new RemotePage(listener -> client.newWebSocketBuilder()
                .connectTimeout(PATIENCE)
                .buildAsync(socket, listener)
                .join());
    }

    /** The bytes that an empty cache costs for the phone's files and words, packed and with their headers. */
    public long weighPhone(List<GameId> games) {
        Deque<URI> due = new ArrayDeque<>();
        Stream.concat(
                        Stream.of("/", "/words/phone"),
                        games.stream()
                                .flatMap(game -> Stream.of("phone.js", "phone.css", "game.css")
                                        .map(file -> "/games/" + game.name() + "/" + file)))
                .forEach(path -> due.add(URI.create("http://" + authority + path)));
        Set<URI> fetched = new HashSet<>();
        long bytes = 0;
        while (!due.isEmpty()) {
            URI file = due.remove();
            if (fetched.add(file)) {
                HttpResponse<byte[]> response = client.sendAsync(
                                HttpRequest.newBuilder(file)
                                        .header("Accept-Encoding", "gzip")
                                        .timeout(PATIENCE)
                                        .build(),
                                HttpResponse.BodyHandlers.ofByteArray())
                        .join();
                bytes += STATUS_LINE_BYTES + headerBytes(response) + response.body().length;
                REFERENCE
                        .matcher(unpack(response.body()))
                        .results()
                        .forEach(found -> due.add(file.resolve(found.group(1))));
            }
        }
        return bytes;
    }

    @Override
    public void close() {
        client.shutdownNow();
    }

    private static int headerBytes(HttpResponse<?> response) {
        return response.headers().map().entrySet().stream()
                .mapToInt(header -> (header.getKey() + ": " + String.join(", ", header.getValue()) + "\r\n").length())
                .sum();
    }

    private static String unpack(byte[] packed) {
        try (InputStream in = new GZIPInputStream(new ByteArrayInputStream(packed))) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException problem) {
            throw new UncheckedIOException(problem);
        }
    }
}

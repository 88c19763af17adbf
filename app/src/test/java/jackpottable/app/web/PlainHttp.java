package jackpottable.app.web;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.stream.Stream;

/** Requests written out by hand, because HTTP clients will not send a Host of one's choosing. */
final class PlainHttp {
    private static final int PATIENCE_MILLIS = 30_000;
    private static final int SMALL_BUFFER_BYTES = 2048;

    private PlainHttp() {}

    static String get(int port, String path) throws IOException {
        return answer(port, "GET " + path, "Host: 127.0.0.1:" + port);
    }

    static String answer(int port, String request, String... headers) throws IOException {
        try (Socket socket = connect(port)) {
            write(socket, request, List.of(String.join("\r\n", headers), "Connection: close"));
            return new String(socket.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        }
    }

    /** Leaves the answer unread. */
    static Socket ask(int port, String path) throws IOException {
        Socket socket = connect(port);
        write(socket, "GET " + path, List.of("Host: localhost"));
        return socket;
    }

    static boolean isAnswered(Socket socket) {
        try {
            return socket.getInputStream().available() > 0;
        } catch (IOException problem) {
            throw new UncheckedIOException(problem);
        }
    }

    /** Asks for a phone's socket, and reads nothing. */
    static Socket upgrade(int port, String... headers) throws IOException {
        Socket socket = connect(port);
        write(
                socket,
                "GET /socket/phone",
                Stream.concat(
                                Stream.of(
                                        "Upgrade: websocket",
                                        "Connection: Upgrade",
                                        "Sec-WebSocket-Version: 13",
                                        "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA=="),
                                Stream.of(headers))
                        .toList());
        return socket;
    }

    static String status(Socket socket) throws IOException {
        return new String(socket.getInputStream().readNBytes("HTTP/1.1 200".length()), StandardCharsets.US_ASCII);
    }

    static Socket connect(int port) throws IOException {
        Socket socket = new Socket();
        socket.setSoTimeout(PATIENCE_MILLIS);
        socket.setReceiveBufferSize(SMALL_BUFFER_BYTES);
        socket.connect(new InetSocketAddress(InetAddress.getLoopbackAddress(), port));
        return socket;
    }

    private static void write(Socket socket, String request, List<String> headers) throws IOException {
        String text = request + " HTTP/1.1\r\n" + String.join("\r\n", headers) + "\r\n\r\n";
        socket.getOutputStream().write(text.getBytes(StandardCharsets.UTF_8));
    }
}

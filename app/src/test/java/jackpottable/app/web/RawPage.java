package jackpottable.app.web;

import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.Socket;
import java.nio.charset.StandardCharsets;

/** A phone's socket whose frames are written out by hand, as no browser would send them. */
final class RawPage implements AutoCloseable {
    static final int UNFINISHED_TEXT = 0x01;
    static final int CONTINUATION = 0x00;
    static final int PING = 0x89;
    private static final int PONG = 0x8A;
    private static final int CLOSE = 0x88;
    private static final int MASKED = 0x80;
    private static final int LONG_LENGTH = 126;

    private final Socket socket;
    private final DataInputStream in;

    /** Asks for the socket, without waiting for the answer. */
    RawPage(int port) throws IOException {
        socket = PlainHttp.upgrade(port, "Host: localhost");
        in = new DataInputStream(socket.getInputStream());
    }

    /** The status line and headers. */
    String readAnswer() throws IOException {
        StringBuilder head = new StringBuilder();
        while (head.indexOf("\r\n\r\n") < 0) {
            head.append((char) in.readUnsignedByte());
        }
        return head.toString();
    }

    boolean hasUnread() {
        try {
            return in.available() > 0;
        } catch (IOException problem) {
            throw new UncheckedIOException(problem);
        }
    }

    void sendEmpty(int kind, int frames) throws IOException {
        ByteArrayOutputStream all = new ByteArrayOutputStream();
        for (int frame = 0; frame < frames; frame++) {
            all.writeBytes(new byte[] {(byte) kind, (byte) MASKED, 0, 0, 0, 0});
        }
        all.writeTo(socket.getOutputStream());
    }

    void readPongs(int count) throws IOException {
        for (int pong = 0; pong < count; pong++) {
            readUpTo(PONG);
        }
    }

    /** The reason that follows the status. */
    String readClose() throws IOException {
        byte[] payload = readUpTo(CLOSE);
        return new String(payload, Short.BYTES, payload.length - Short.BYTES, StandardCharsets.UTF_8);
    }

    @Override
    public void close() throws IOException {
        socket.close();
    }

    private byte[] readUpTo(int wanted) throws IOException {
        while (true) {
            int kind = in.readUnsignedByte();
            int length = in.readUnsignedByte();
            byte[] payload = in.readNBytes(length == LONG_LENGTH ? in.readUnsignedShort() : length);
            if (kind == wanted) {
                return payload;
            }
        }
    }
}

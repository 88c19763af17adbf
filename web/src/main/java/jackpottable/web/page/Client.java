package jackpottable.web.page;

import jackpottable.controller.text.Language;
import java.net.InetAddress;

/** The browser at the other end of a socket. Any thread may call, and nothing blocks. */
public interface Client {
    InetAddress address();

    /** What it reads: its own language if it named one, or else the table's of the moment. */
    Language language();

    /** A client that has stopped reading is dropped instead. */
    void send(byte[] json);

    /** Whether it has been sent away for breaking a limit. */
    default boolean isDismissed() {
        return false;
    }

    /** The hub hears of it as of any other end. */
    void drop();
}

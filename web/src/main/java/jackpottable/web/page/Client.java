package jackpottable.web.page;

import jackpottable.controller.text.Message;
import java.net.InetAddress;
import java.util.Locale;

/** The browser at the other end of a socket. Any thread may call, and nothing blocks. */
public interface Client {
    InetAddress address();

    /** The language in which it is told of refusals. */
    default Locale language() {
        return Message.ENGLISH;
    }

    /** A client that has stopped reading is dropped instead. */
    void send(byte[] json);

    /** Whether it has been sent away for breaking a limit. */
    default boolean isDismissed() {
        return false;
    }

    /** The hub hears of it as of any other end. */
    void drop();
}

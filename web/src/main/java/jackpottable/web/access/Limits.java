package jackpottable.web.access;

import java.time.Duration;

/** How much the network may ask of the table. docs/web.md states the same. */
public final class Limits {
    /** Open pages. All guests may share one address, behind a router. */
    public static final int PAGES = 128;

    public static final int PAGES_PER_ADDRESS = 64;

    /** A browser loads a page over as many as six connections. */
    public static final int CONNECTIONS = 512;

    public static final int CONNECTIONS_PER_ADDRESS = 384;

    public static final int MESSAGE_BYTES = 8 * 1024;

    /** Updates that may wait for a page that has stopped reading. */
    public static final int UNSENT_UPDATES = 64;

    public static final Rate MESSAGES_PER_PAGE = new Rate(200, Duration.ofSeconds(5));

    /** Beyond this, the pages that send most are read in turn. */
    public static final Rate MESSAGES = new Rate(200, Duration.ofSeconds(2));

    /** A room of phones can load their pages at once. */
    public static final Rate REQUESTS_PER_ADDRESS = new Rate(2000, Duration.ofSeconds(20));

    /** Each costs the table a whole state. */
    public static final Rate NEW_PAGES_PER_ADDRESS = new Rate(100, Duration.ofSeconds(10));

    /** More than those two together, so that only a client that does not wait for its answers can use it up. */
    public static final Rate NEW_CONNECTIONS_PER_ADDRESS = new Rate(2500, Duration.ofSeconds(20));

    public static final Rate WRONG_CODES_PER_ADDRESS = new Rate(20, Duration.ofMinutes(1));

    public static final Rate OWNER_SECRETS_PER_ADDRESS = new Rate(5, Duration.ofMinutes(1));

    /** For a request's turn. A page gives up on its socket after four seconds. */
    public static final Duration LONGEST_WAIT = Duration.ofSeconds(3);

    public static final Duration IDLE_REQUEST = Duration.ofSeconds(10);
    public static final Duration PING_EVERY = Duration.ofSeconds(25);
    public static final Duration SILENT_PAGE = Duration.ofSeconds(60);

    private Limits() {}

    /** So many at once, and as many again in each period. */
    public record Rate(int count, Duration period) {}
}

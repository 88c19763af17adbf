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
    public static final Rate REQUESTS_PER_ADDRESS = new Rate(3000, Duration.ofSeconds(10));
    public static final Rate WRONG_CODES_PER_ADDRESS = new Rate(20, Duration.ofMinutes(1));

    public static final Rate OWNER_SECRETS_PER_ADDRESS = new Rate(5, Duration.ofMinutes(1));

    public static final Duration IDLE_REQUEST = Duration.ofSeconds(10);
    public static final Duration PING_EVERY = Duration.ofSeconds(25);
    public static final Duration SILENT_PAGE = Duration.ofSeconds(60);

    private Limits() {}

    /** So many at once, and as many again in each period. */
    public record Rate(int count, Duration period) {}
}

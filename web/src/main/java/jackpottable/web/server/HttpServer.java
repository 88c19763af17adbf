package jackpottable.web.server;

import jackpottable.web.access.Allowance;
import jackpottable.web.access.Limits;
import jackpottable.web.page.Hub;
import jackpottable.web.page.WebPage;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.eclipse.jetty.io.ArrayByteBufferPool;
import org.eclipse.jetty.server.HttpConfiguration;
import org.eclipse.jetty.server.HttpConnectionFactory;
import org.eclipse.jetty.server.Server;
import org.eclipse.jetty.server.ServerConnector;
import org.eclipse.jetty.util.thread.QueuedThreadPool;
import org.eclipse.jetty.websocket.core.server.WebSocketServerComponents;
import org.eclipse.jetty.websocket.core.server.WebSocketUpgradeHandler;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Jetty, listening on one port. */
public final class HttpServer implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(HttpServer.class);

    private static final int MOST_THREADS = 8;
    private static final int FEWEST_THREADS = 3;
    private static final int POOLED_BYTES = 1 << 20;

    /** Small, so that a page that has stopped reading is soon noticed, and one that floods is soon held up. */
    private static final int SOCKET_BUFFER_BYTES = 64 * 1024;

    private final Server jetty;
    private final ServerConnector connector;
    private final Quota<PageSocket> sockets = new Quota<>(Limits.PAGES, Limits.PAGES_PER_ADDRESS);
    private final Allowance messages = new Allowance(Limits.MESSAGES);
    private final Hub hub;
    private long pingedAtNanos;

    /**
     * Prepares the server, which listens only after {@link #start}.
     *
     * @param ownHost whether a request for that host is meant for this table
     * @param onArrival hears of each connection
     */
    public HttpServer(
            InetSocketAddress where,
            List<WebPage> pages,
            Hub hub,
            Predicate<String> ownHost,
            Consumer<InetAddress> onArrival) {

        this.hub = hub;
        this.jetty = new Server(threads(), null, new ArrayByteBufferPool(0, -1, -1, -1, POOLED_BYTES, POOLED_BYTES));
        this.connector = connector(jetty, where);
        connector.addEventListener(new ConnectionLimit(hub.lane(), onArrival));
        jetty.addConnector(connector);
        WebSocketUpgradeHandler upgrades = upgrades(pages);
        upgrades.setHandler(new Routes(pages, hub));
        jetty.setHandler(new RequestThrottle(hub.lane(), new Gate(ownHost, upgrades)));
    }

    /** Throws if the port cannot be had, and can then be tried again. */
    public void start() throws IOException {
        connector.open();
        try {
            jetty.start();
        } catch (Exception problem) {
            close();
            throw new IOException(problem);
        }
    }

    public int port() {
        return connector.getLocalPort();
    }

    /** Call it every few seconds: it pings the pages when that is due, and drops those that have fallen silent. */
    public void checkPages() {
        sockets.all().forEach(PageSocket::checkAlive);
        if (hub.lane().now() - pingedAtNanos >= Limits.PING_EVERY.toNanos()) {
            pingedAtNanos = hub.lane().now();
            sockets.all().forEach(PageSocket::ping);
        }
    }

    @Override
    public void close() {
        try {
            jetty.stop();
        } catch (Exception problem) {
            LOG.warn("The web server did not stop cleanly: {}", problem.toString());
        }
        connector.close();
    }

    private WebSocketUpgradeHandler upgrades(List<WebPage> pages) {
        WebSocketUpgradeHandler upgrades =
                new WebSocketUpgradeHandler(WebSocketServerComponents.ensureWebSocketComponents(jetty));
        upgrades.getConfiguration().setIdleTimeout(Limits.SILENT_PAGE);
        upgrades.getConfiguration().setMaxOutgoingFrames(Limits.UNSENT_UPDATES);
        for (WebPage page : pages) {
            upgrades.addMapping("/socket/" + page.name(), (request, response, _) -> {
                // Compression would pack each update once for every page, and take 300 kB for each.
                response.setExtensions(List.of());
                return new PageSocket(
                        page, hub, sockets, messages, Http.addressOf(request), Languages.inAddress(request));
            });
        }
        return upgrades;
    }

    private static QueuedThreadPool threads() {
        // Jetty's own queue would start all of JMX, to ask the size of a pointer.
        QueuedThreadPool threads = new QueuedThreadPool(MOST_THREADS, FEWEST_THREADS, new LinkedBlockingQueue<>());
        threads.setName("http");
        threads.setDaemon(true);
        threads.setStopTimeout(500);
        return threads;
    }

    private static ServerConnector connector(Server jetty, InetSocketAddress where) {
        HttpConfiguration http = new HttpConfiguration();
        http.setSendServerVersion(false);
        // The cache is 100 kB for each connection.
        http.setHeaderCacheSize(0);
        ServerConnector connector = new ServerConnector(jetty, 0, 1, new HttpConnectionFactory(http));
        connector.setHost(
                where.getAddress().isAnyLocalAddress()
                        ? null
                        : where.getAddress().getHostAddress());
        connector.setPort(where.getPort());
        connector.setIdleTimeout(Limits.IDLE_REQUEST.toMillis());
        connector.setAcceptQueueSize(Limits.CONNECTIONS);
        connector.setAcceptedSendBufferSize(SOCKET_BUFFER_BYTES);
        connector.setAcceptedReceiveBufferSize(SOCKET_BUFFER_BYTES);
        return connector;
    }
}

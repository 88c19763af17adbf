package jackpottable.web.server;

import jackpottable.hal.time.Lane;
import jackpottable.web.access.Allowances;
import jackpottable.web.access.Limits;
import java.net.InetAddress;
import java.nio.channels.SelectableChannel;
import java.nio.channels.SocketChannel;
import java.util.function.Consumer;
import org.eclipse.jetty.io.SelectorManager;
import org.eclipse.jetty.util.IO;

/** Closes a connection at once if there are too many, or they come too fast. Jetty's own limit would leave it waiting. */
final class ConnectionLimit implements SelectorManager.AcceptListener {
    private final Quota<SelectableChannel> open = new Quota<>(Limits.CONNECTIONS, Limits.CONNECTIONS_PER_ADDRESS);
    private final Allowances arrivals = new Allowances(Limits.NEW_CONNECTIONS_PER_ADDRESS);
    private final Lane clock;
    private final Consumer<InetAddress> onArrival;

    ConnectionLimit(Lane clock, Consumer<InetAddress> onArrival) {
        this.clock = clock;
        this.onArrival = onArrival;
    }

    @Override
    public void onAccepting(SelectableChannel channel) {
        InetAddress from = ((SocketChannel) channel).socket().getInetAddress();
        if (from != null && arrivals.of(from).take(clock.now()) && open.admit(channel, from)) {
            onArrival.accept(from);
        } else {
            IO.close(channel);
        }
    }

    @Override
    public void onAcceptFailed(SelectableChannel channel, Throwable cause) {
        open.release(channel);
    }

    @Override
    public void onClosed(SelectableChannel channel) {
        open.release(channel);
    }
}

package jackpottable.web.server;

import jackpottable.controller.text.Language;
import jackpottable.controller.text.Spelling;
import jackpottable.hal.time.Alarm;
import jackpottable.hal.time.Timebase;
import jackpottable.web.access.AccessRefusal;
import jackpottable.web.access.Allowance;
import jackpottable.web.access.Limits;
import jackpottable.web.page.Call;
import jackpottable.web.page.Client;
import jackpottable.web.page.Hub;
import jackpottable.web.page.WebPage;
import java.io.ByteArrayOutputStream;
import java.net.InetAddress;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Objects;
import java.util.Optional;
import org.eclipse.jetty.util.BufferUtil;
import org.eclipse.jetty.util.Callback;
import org.eclipse.jetty.websocket.core.CloseStatus;
import org.eclipse.jetty.websocket.core.CoreSession;
import org.eclipse.jetty.websocket.core.Frame;
import org.eclipse.jetty.websocket.core.FrameHandler;
import org.eclipse.jetty.websocket.core.OpCode;
import org.jspecify.annotations.Nullable;

/** One page's WebSocket. It is read frame by frame, so that pings and pieces of messages count against the limits too. */
final class PageSocket implements FrameHandler, Client {
    /** A page cannot see pings, so it gets this too, to know that the table is there. */
    private static final byte[] HEARTBEAT = "{}".getBytes(StandardCharsets.UTF_8);

    private final WebPage page;
    private final Hub hub;
    private final Quota<PageSocket> open;
    private final InetAddress address;
    private final Optional<Language> ownLanguage;
    private final Allowance allPages;
    private final Allowance thisPage = new Allowance(Limits.MESSAGES_PER_PAGE);
    private final ByteArrayOutputStream message = new ByteArrayOutputStream();
    private final Alarm nextRead;
    private final Callback dropIfUnsent = Callback.from(() -> {}, _ -> drop());
    private volatile @Nullable CoreSession session;
    private volatile long heardAtNanos;
    private volatile boolean dismissed;

    /** {@code allPages} is the rate at which all sockets together are read. */
    PageSocket(
            WebPage page,
            Hub hub,
            Quota<PageSocket> open,
            Allowance allPages,
            InetAddress address,
            Optional<Language> ownLanguage) {
        this.page = page;
        this.hub = hub;
        this.open = open;
        this.allPages = allPages;
        this.address = address;
        this.ownLanguage = ownLanguage;
        this.nextRead = hub.lane().alarm(() -> hub.runFor(this, () -> session().demand()));
    }

    @Override
    public void onOpen(CoreSession opened, Callback callback) {
        session = opened;
        heardAtNanos = hub.lane().now();
        callback.succeeded();
        if (open.admit(this, address)) {
            hub.opened(page, this);
            opened.demand();
        } else {
            dismiss(CloseStatus.TRY_AGAIN_LATER, AccessRefusal.TOO_MANY_PAGES);
        }
    }

    @Override
    public void onFrame(Frame frame, Callback callback) {
        heardAtNanos = hub.lane().now();
        if (thisPage.take(heardAtNanos)) {
            read(frame);
        } else {
            dismiss(CloseStatus.POLICY_VIOLATION, AccessRefusal.TOO_FAST);
        }
        callback.succeeded();
        if (!dismissed && frame.getOpCode() != OpCode.CLOSE) {
            readOnInTurn();
        }
    }

    /** A close follows. A phone that walks out of range is not worth a line in the log. */
    @Override
    public void onError(Throwable cause, Callback callback) {
        callback.succeeded();
    }

    @Override
    public void onClosed(CloseStatus status, Callback callback) {
        nextRead.setAt(Timebase.NEVER);
        open.release(this);
        hub.closed(this);
        callback.succeeded();
    }

    @Override
    public InetAddress address() {
        return address;
    }

    @Override
    public Language language() {
        return ownLanguage.orElseGet(hub::language);
    }

    @Override
    public void send(byte[] json) {
        if (!dismissed) {
            send(OpCode.TEXT, ByteBuffer.wrap(json));
        }
    }

    @Override
    public boolean isDismissed() {
        return dismissed;
    }

    @Override
    public void drop() {
        session().abort();
    }

    /** A locked phone leaves its socket open and dead. Only its silence shows that. */
    void checkAlive() {
        if (hub.lane().now() - heardAtNanos > Limits.SILENT_PAGE.toNanos()) {
            drop();
        }
    }

    void ping() {
        send(OpCode.PING, BufferUtil.EMPTY_BUFFER);
        send(HEARTBEAT);
    }

    private void read(Frame frame) {
        switch (frame.getOpCode()) {
            case OpCode.TEXT, OpCode.CONTINUATION -> collect(frame);
            case OpCode.BINARY -> dismiss(CloseStatus.BAD_DATA, AccessRefusal.MALFORMED);
            case OpCode.PING -> send(OpCode.PONG, ByteBuffer.wrap(payloadOf(frame)));
            default -> {}
        }
    }

    private void collect(Frame piece) {
        if (message.size() + piece.getPayloadLength() > Limits.MESSAGE_BYTES) {
            dismiss(CloseStatus.MESSAGE_TOO_LARGE, AccessRefusal.TOO_LONG);
            return;
        }
        message.writeBytes(payloadOf(piece));
        if (piece.isFin()) {
            hub.received(this, message.toByteArray());
            message.reset();
        }
    }

    /**
     * A page waits for its turn after its message, not before. So a flood stands still in the system's buffers, while
     * a guest's tap, which comes long after their last, is read at once.
     */
    private void readOnInTurn() {
        long turnAtNanos = allPages.book(heardAtNanos);
        if (turnAtNanos > heardAtNanos) {
            nextRead.setAt(turnAtNanos);
        } else {
            session().demand();
        }
    }

    private void dismiss(int status, AccessRefusal why) {
        if (!dismissed) {
            Call.refuseAll(this, why.with());
            dismissed = true;
            session().close(status, Spelling.label(why), dropIfUnsent);
        }
    }

    private void send(byte opCode, ByteBuffer payload) {
        session().sendFrame(new Frame(opCode, payload), dropIfUnsent, false);
    }

    private CoreSession session() {
        return Objects.requireNonNull(session);
    }

    private static byte[] payloadOf(Frame frame) {
        return frame.hasPayload() ? BufferUtil.toArray(frame.getPayload()) : new byte[0];
    }
}

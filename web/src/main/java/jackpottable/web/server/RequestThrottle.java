package jackpottable.web.server;

import jackpottable.hal.time.Lane;
import jackpottable.web.access.AccessRefusal;
import jackpottable.web.access.Allowances;
import jackpottable.web.access.Limits;
import java.util.OptionalLong;
import java.util.concurrent.RejectedExecutionException;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.http.HttpStatus;
import org.eclipse.jetty.server.Handler;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.util.Callback;

/**
 * Makes requests that come too fast from one address wait their turn, and refuses them only if that is far off. A flood
 * that was refused would be back at once, and take every turn from the guests behind the same router.
 */
final class RequestThrottle extends Handler.Wrapper {
    private final Lane lane;
    private final Allowances requests = new Allowances(Limits.REQUESTS_PER_ADDRESS);
    private final Allowances newPages = new Allowances(Limits.NEW_PAGES_PER_ADDRESS);

    RequestThrottle(Lane lane, Handler next) {
        super(next);
        this.lane = lane;
    }

    @Override
    public boolean handle(Request request, Response response, Callback callback) throws Exception {
        boolean opensSocket = request.getHeaders().contains(HttpHeader.UPGRADE);
        long nowNanos = lane.now();
        OptionalLong turnAtNanos =
                (opensSocket ? newPages : requests).of(Http.addressOf(request)).book(nowNanos, Limits.LONGEST_WAIT);
        if (turnAtNanos.isEmpty()) {
            response.getHeaders()
                    .put(HttpHeader.CONNECTION, "close")
                    .put(HttpHeader.RETRY_AFTER, Limits.LONGEST_WAIT.toSeconds());
            return Http.refuse(
                    response, callback, HttpStatus.TOO_MANY_REQUESTS_429, AccessRefusal.TOO_MANY_REQUESTS.with());
        }
        if (turnAtNanos.getAsLong() == nowNanos) {
            return super.handle(request, response, callback);
        }
        lane.alarm(() -> resume(request, response, callback)).setAt(turnAtNanos.getAsLong());
        return true;
    }

    /** On one of the server's threads, as handlers may block. */
    private void resume(Request request, Response response, Callback callback) {
        try {
            getServer().getThreadPool().execute(() -> {
                try {
                    super.handle(request, response, callback);
                } catch (Exception problem) {
                    callback.failed(problem);
                }
            });
        } catch (RejectedExecutionException _) {
            // The server has stopped meanwhile, and closed the connection.
        }
    }
}

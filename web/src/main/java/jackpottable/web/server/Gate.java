package jackpottable.web.server;

import jackpottable.web.access.AccessRefusal;
import java.util.function.Predicate;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.http.HttpStatus;
import org.eclipse.jetty.server.Handler;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.util.Callback;

/** What every request must pass: its Host and its Origin are checked, and its answer gets the policy. */
final class Gate extends Handler.Wrapper {
    /** Older Safaris do not take 'self' to cover a socket, so that is named, once its host has been checked. */
    private static final String CONTENT_POLICY = "default-src 'none'; script-src 'self'; style-src 'self'; "
            + "img-src 'self'; font-src 'self'; "
            + "base-uri 'none'; form-action 'none'; frame-ancestors 'none'; connect-src 'self' ws://";

    private final Predicate<String> ownHost;

    Gate(Predicate<String> ownHost, Handler next) {
        super(next);
        this.ownHost = ownHost;
    }

    @Override
    public boolean handle(Request request, Response response, Callback callback) throws Exception {
        response.getHeaders()
                .put("X-Content-Type-Options", "nosniff")
                .put("Referrer-Policy", "same-origin")
                .put(HttpHeader.CACHE_CONTROL, "no-store");
        // A foreign site can point its own name at the table, and then Origin and Host agree.
        if (!ownHost.test(Request.getServerName(request))) {
            return Http.refuse(response, callback, HttpStatus.FORBIDDEN_403, AccessRefusal.UNKNOWN_HOST.with());
        }
        String authority = request.getHttpURI().getAuthority();
        String origin = request.getHeaders().get(HttpHeader.ORIGIN);
        if (origin != null && !origin.equalsIgnoreCase("http://" + authority)) {
            return Http.refuse(response, callback, HttpStatus.FORBIDDEN_403, AccessRefusal.FOREIGN_PAGE.with());
        }
        response.getHeaders().put("Content-Security-Policy", CONTENT_POLICY + authority);
        return super.handle(request, response, callback);
    }
}

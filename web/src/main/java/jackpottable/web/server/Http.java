package jackpottable.web.server;

import jackpottable.controller.text.Language;
import jackpottable.controller.text.Message;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.charset.StandardCharsets;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.util.Callback;

/** What handlers have in common. */
public final class Http {
    public static final String JSON = "application/json";

    private Http() {}

    public static InetAddress addressOf(Request request) {
        return ((InetSocketAddress) request.getConnectionMetaData().getRemoteSocketAddress()).getAddress();
    }

    /** Answers with a sentence in the browser's language. Returns true, as a handler does that has dealt with its request. */
    public static boolean refuse(Response response, Callback callback, int status, Message why) {
        return refuse(
                response,
                callback,
                status,
                why,
                Languages.ofBrowser(response.getRequest()).orElse(Language.ENGLISH));
    }

    public static boolean refuse(Response response, Callback callback, int status, Message why, Language language) {
        response.setStatus(status);
        response.getHeaders().put(HttpHeader.CONTENT_TYPE, "text/plain;charset=utf-8");
        response.write(true, StandardCharsets.UTF_8.encode(why.in(language) + "\n"), callback);
        return true;
    }
}

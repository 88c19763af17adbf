package jackpottable.web.server;

import jackpottable.controller.storage.files.Json;
import jackpottable.controller.text.Language;
import jackpottable.web.access.AccessRefusal;
import jackpottable.web.page.Hub;
import jackpottable.web.page.WebPage;
import jackpottable.web.page.Words;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.http.HttpMethod;
import org.eclipse.jetty.http.HttpStatus;
import org.eclipse.jetty.server.Handler;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.util.Callback;

/** Everything that is read over HTTP: the pages, their files and words, and {@code /api/table}. */
final class Routes extends Handler.Abstract {
    private final List<WebPage> pages;
    private final Hub hub;
    private final StaticFiles files = new StaticFiles();
    private final Map<Edition, Content> words = new ConcurrentHashMap<>();

    private record Edition(WebPage page, Language language) {}

    Routes(List<WebPage> pages, Hub hub) {
        this.pages = pages;
        this.hub = hub;
    }

    @Override
    public boolean handle(Request request, Response response, Callback callback) throws Exception {
        String path = Request.getPathInContext(request);
        Optional<Handler> own = pages.stream()
                .filter(page -> path.startsWith("/" + page.name() + "/"))
                .findFirst()
                .flatMap(WebPage::files);
        if (own.isPresent() && own.get().handle(request, response, callback)) {
            return true;
        }
        if (!HttpMethod.GET.is(request.getMethod()) && !HttpMethod.HEAD.is(request.getMethod())) {
            response.getHeaders().put(HttpHeader.ALLOW, "GET, HEAD");
            return Http.refuse(response, callback, HttpStatus.METHOD_NOT_ALLOWED_405, AccessRefusal.ONLY_GET.with());
        }
        if (path.equals("/api/table")) {
            response.getHeaders().put(HttpHeader.CONTENT_TYPE, Http.JSON);
            response.write(true, ByteBuffer.wrap(Json.bytes(hub.summary())), callback);
            return true;
        }
        Optional<Content> content = contentAt(path, request);
        if (content.isEmpty()) {
            return Http.refuse(response, callback, HttpStatus.NOT_FOUND_404, AccessRefusal.NO_SUCH_PAGE.with());
        }
        content.get().send(request, response, callback);
        return true;
    }

    private Optional<Content> contentAt(String path, Request request) {
        for (WebPage page : pages) {
            if (path.equalsIgnoreCase(page.path()) || path.equalsIgnoreCase(page.path() + "/")) {
                return files.at("/" + page.name() + "/index.html");
            }
            if (path.equals("/words/" + page.name())) {
                Language language = Languages.inAddress(request).orElseGet(hub::language);
                return Optional.of(words.computeIfAbsent(
                        new Edition(page, language),
                        _ -> new Content(Http.JSON, Json.bytes(Words.of(page, language)))));
            }
        }
        return files.at(path);
    }
}

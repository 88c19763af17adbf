package jackpottable.web.server;

import jackpottable.controller.text.Language;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.server.Request;

/** Which of the table's languages a browser asks for. */
final class Languages {
    /** No browser lists more. */
    private static final int MOST_READ = 32;

    private Languages() {}

    /** By {@code ?languages=de-AT,en}, best first. A page that names none of the table's reads the table's own. */
    static Optional<Language> inAddress(Request request) {
        return firstSpoken(Request.extractQueryParameters(request).getValuesOrEmpty("languages").stream()
                .flatMap(Pattern.compile(",")::splitAsStream));
    }

    /** For an answer that no script asked for. */
    static Optional<Language> ofBrowser(Request request) {
        return firstSpoken(request.getHeaders().getQualityCSV(HttpHeader.ACCEPT_LANGUAGE).stream());
    }

    private static Optional<Language> firstSpoken(Stream<String> tags) {
        return tags.limit(MOST_READ)
                .map(Language::named)
                .flatMap(Optional::stream)
                .findFirst();
    }
}

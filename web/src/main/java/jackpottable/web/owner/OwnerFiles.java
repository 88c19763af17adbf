package jackpottable.web.owner;

import jackpottable.controller.game.Games;
import jackpottable.controller.owner.OwnerBackups;
import jackpottable.controller.owner.OwnerService;
import jackpottable.controller.storage.backup.Backup;
import jackpottable.controller.storage.backup.BackupSummary;
import jackpottable.controller.storage.files.Json;
import jackpottable.controller.storage.pictures.PictureSlot;
import jackpottable.controller.storage.pictures.VenuePictures;
import jackpottable.controller.table.Actor;
import jackpottable.controller.table.MatchView;
import jackpottable.controller.table.Snapshot;
import jackpottable.controller.table.TableControl;
import jackpottable.controller.text.Dates;
import jackpottable.controller.text.Failure;
import jackpottable.controller.text.Language;
import jackpottable.controller.text.Phrase;
import jackpottable.controller.text.Refusal;
import jackpottable.controller.text.Spelling;
import jackpottable.web.access.AccessRefusal;
import jackpottable.web.page.PageContext;
import jackpottable.web.server.Http;
import jackpottable.web.views.PictureLinks;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.http.HttpMethod;
import org.eclipse.jetty.http.HttpStatus;
import org.eclipse.jetty.io.Content;
import org.eclipse.jetty.server.Handler;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.util.Callback;

/** What is too long or too slow for the socket. Anyone may see a picture; all else takes the owner's token. */
final class OwnerFiles extends Handler.Abstract {
    private static final String BEARER = "Bearer ";
    private static final int GAMES_AT_A_TIME = 25;
    private static final int FIRST_BYTE_OF_PNG = 0x89;

    /** The page sends the summary back if the owner agrees. */
    private record StagedBackup(BackupSummary summary, String description) {}

    private interface Answer {
        void write() throws IOException;
    }

    private final PageContext context;
    private final BackOffice office;
    private final TableControl table;

    OwnerFiles(PageContext context, BackOffice office) {
        this.context = context;
        this.office = office;
        this.table = context.table().as(Actor.OWNER);
    }

    /** A backup holds the journal, and with it the deck. */
    static Optional<Phrase> whyNoBackup(Snapshot snapshot, Games games) {
        return snapshot.match()
                .filter(match -> match.phase() != MatchView.Phase.OVER
                        && games.get(match.setup().game()).hasSecrets())
                .map(_ -> OwnerText.CARD_GAME_UNDER_WAY);
    }

    static OwnerBackups backupsOf(OwnerService service) {
        return service.backups().orElseThrow(() -> new Refusal(OwnerText.NO_BACKUPS));
    }

    @Override
    public boolean handle(Request request, Response response, Callback callback) throws IOException {
        String path = Request.getPathInContext(request);
        Optional<PictureSlot> slot = path.startsWith(PictureLinks.FOLDER)
                ? Spelling.constant(PictureSlot.class, path.substring(PictureLinks.FOLDER.length()))
                : Optional.empty();
        if (slot.isPresent() && HttpMethod.GET.is(request.getMethod())) {
            return sendPicture(slot.get(), response, callback);
        }
        Optional<Answer> answer = slot.isPresent() && HttpMethod.PUT.is(request.getMethod())
                ? Optional.of(() -> office.service().pictures().put(slot.get(), Request.asInputStream(request)))
                : answerTo(request.getMethod() + " " + path, request, response);
        if (answer.isEmpty()) {
            return false;
        }
        if (!isOwner(request)) {
            return Http.refuse(response, callback, HttpStatus.FORBIDDEN_403, OwnerText.SIGNED_OUT.with(), language());
        }
        try {
            answer.get().write();
            callback.succeeded();
        } catch (Refusal | Failure problem) {
            if (response.isCommitted()) {
                callback.failed(problem);
            } else {
                Http.refuse(
                        response,
                        callback,
                        problem instanceof Refusal
                                ? HttpStatus.UNPROCESSABLE_ENTITY_422
                                : HttpStatus.INTERNAL_SERVER_ERROR_500,
                        Reasons.of(problem),
                        language());
            }
        }
        return true;
    }

    private Optional<Answer> answerTo(String route, Request request, Response response) {
        return switch (route) {
            case "GET /owner/games" -> Optional.of(() -> sendJson(pastGames(request), response));
            case "GET /owner/games.csv" -> Optional.of(() -> sendCsv(response));
            case "GET /owner/backup" -> Optional.of(() -> sendBackup(response));
            case "PUT /owner/backup" -> Optional.of(() -> sendJson(stage(request), response));
            default -> Optional.empty();
        };
    }

    private boolean isOwner(Request request) {
        String credentials = request.getHeaders().get(HttpHeader.AUTHORIZATION);
        return credentials != null
                && credentials.startsWith(BEARER)
                && context.keys().isOwner(credentials.substring(BEARER.length()));
    }

    /** It is sent without a thread waiting on a slow phone. */
    private boolean sendPicture(PictureSlot slot, Response response, Callback callback) throws IOException {
        VenuePictures pictures = office.service().pictures();
        if (pictures.current().in(slot).isEmpty()) {
            return false;
        }
        InputStream file = new BufferedInputStream(pictures.open(slot));
        file.mark(1);
        response.getHeaders()
                .put(HttpHeader.CONTENT_TYPE, file.read() == FIRST_BYTE_OF_PNG ? "image/png" : "image/jpeg")
                .put(HttpHeader.CACHE_CONTROL, "max-age=86400");
        file.reset();
        Content.copy(Content.Source.from(file), response, callback);
        return true;
    }

    private List<PastGameView> pastGames(Request request) {
        String before = parameter(request, "before");
        if (!before.matches("[0-9]{0,18}")) {
            throw new Refusal(AccessRefusal.MALFORMED);
        }
        return office
                .pastGames()
                .before(before.isEmpty() ? Long.MAX_VALUE : Long.parseLong(before), GAMES_AT_A_TIME)
                .stream()
                .map(game -> PastGameView.of(game, table.games(), language()))
                .toList();
    }

    /** The stream is closed only on success, so that a download that was cut short never looks whole. */
    private void sendCsv(Response response) throws IOException {
        offerAs("jackpot-games.csv", "text/csv;charset=utf-8", response);
        Writer out = new OutputStreamWriter(Content.Sink.asOutputStream(response), StandardCharsets.UTF_8);
        office.pastGames().writeCsv(out);
        out.close();
    }

    /** A game may start or end while the files are being opened, so both moments are checked. */
    private void sendBackup(Response response) throws IOException {
        refuseDuringCardGame();
        try (Backup backup = backupsOf(office.service()).take()) {
            refuseDuringCardGame();
            offerAs(backup.suggestedName() + ".zip", "application/zip", response);
            backup.writeTo(Content.Sink.asOutputStream(response));
        }
    }

    private void refuseDuringCardGame() {
        whyNoBackup(table.snapshot(), table.games()).ifPresent(why -> {
            throw new Refusal(why);
        });
    }

    private StagedBackup stage(Request request) throws IOException {
        BackupSummary summary =
                backupsOf(office.service()).stage(Request.asInputStream(request), parameter(request, "name"));
        return new StagedBackup(summary, summary.describe(Dates.DATED).in(language()));
    }

    private Language language() {
        return context.hub().language();
    }

    private static String parameter(Request request, String name) {
        return Objects.requireNonNullElse(
                Request.extractQueryParameters(request).getValue(name), "");
    }

    private static void offerAs(String fileName, String type, Response response) {
        response.getHeaders()
                .put(HttpHeader.CONTENT_TYPE, type)
                .put("Content-Disposition", "attachment; filename=" + fileName);
    }

    private static void sendJson(Object value, Response response) throws IOException {
        response.getHeaders().put(HttpHeader.CONTENT_TYPE, Http.JSON);
        Content.Sink.write(response, true, ByteBuffer.wrap(Json.bytes(value)));
    }
}

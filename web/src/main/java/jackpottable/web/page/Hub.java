package jackpottable.web.page;

import jackpottable.controller.owner.WebAccess;
import jackpottable.controller.storage.files.Json;
import jackpottable.controller.storage.pictures.VenuePictures;
import jackpottable.controller.table.Snapshot;
import jackpottable.controller.table.TableControl;
import jackpottable.controller.table.TableEvent;
import jackpottable.controller.text.Language;
import jackpottable.controller.text.Refusal;
import jackpottable.hal.time.Lane;
import jackpottable.web.access.AccessRefusal;
import jackpottable.web.game.WebGames;
import jackpottable.web.views.PictureLinks;
import jackpottable.web.views.PublicView;
import jackpottable.web.views.TableSummary;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Every open page. It has a lane of its own, so that all the table's thread does for any number of pages is to wake
 * it. Any thread may call.
 */
public final class Hub {
    private static final Logger LOG = LoggerFactory.getLogger(Hub.class);

    /** Calls that may wait for the lane, from all pages together. */
    private static final int MOST_WAITING_CALLS = 2_000;

    private final TableControl spectator;
    private final WebGames games;
    private final VenuePictures venuePictures;
    private final Lane lane;
    private final Runnable onVisitors;
    private final Map<Client, OpenPage> pages = new LinkedHashMap<>();
    private final AtomicBoolean refreshDue = new AtomicBoolean();
    private final AtomicInteger waitingCalls = new AtomicInteger();
    private PublicView view;
    private PictureLinks pictures;
    private volatile Snapshot latestThrow;
    private volatile List<WebAccess.Visitor> visitors = List.of();

    private static final class OpenPage {
        final WebPage kind;
        final Client client;
        final Visit visit;
        final Map<String, Object> told = new HashMap<>();
        long lastCallId;

        OpenPage(WebPage kind, Client client, Visit visit) {
            this.kind = kind;
            this.client = client;
            this.visit = visit;
        }
    }

    public Hub(TableControl spectator, VenuePictures venuePictures, WebGames games, Lane lane, Runnable onVisitors) {
        this.spectator = spectator;
        this.games = games;
        this.venuePictures = venuePictures;
        this.pictures = PictureLinks.of(venuePictures.current());
        this.lane = lane;
        this.onVisitors = onVisitors;
        this.latestThrow = spectator.snapshot();
        this.view = PublicView.of(spectator.snapshot(), games);
    }

    public Lane lane() {
        return lane;
    }

    public List<WebAccess.Visitor> visitors() {
        return visitors;
    }

    /** The table's. */
    public Language language() {
        return spectator.snapshot().house().language();
    }

    public TableSummary summary() {
        return TableSummary.of(PublicView.of(spectator.snapshot(), games));
    }

    /** On the table's thread. A throw is kept as it is now, because a quick disk may end it before the lane wakes. */
    public void hear(TableEvent event) {
        if (event instanceof TableEvent.Rolled) {
            latestThrow = spectator.snapshot();
        } else if (event instanceof TableEvent.Changed) {
            refresh();
        }
    }

    /** Brings every page up to date soon. Changes that come quickly share one update. */
    public void refresh() {
        if (!refreshDue.getAndSet(true)) {
            lane.execute(this::updateAll);
        }
    }

    /** For a change that only pages of one kind can see, and that is not worth a round of all the others. */
    public void refresh(WebPage kind) {
        lane.execute(() -> {
            EncodedParts encoded = new EncodedParts();
            pages.values().stream()
                    .filter(page -> page.kind.equals(kind))
                    .forEach(page -> guarded(page.client, () -> update(page, encoded)));
        });
    }

    public void opened(WebPage page, Client client) {
        runFor(client, () -> {
            OpenPage opened = new OpenPage(page, client, page.open(client));
            pages.put(client, opened);
            if (pages.size() == 1) {
                lookAtTable();
            }
            update(opened, new EncodedParts());
            noteVisitors();
        });
    }

    /** It is parsed on the caller's thread. */
    public void received(Client client, byte[] json) {
        Json.read(json, Call.Sent.class)
                .ifPresentOrElse(
                        sent -> queue(client, sent), () -> Call.refuseAll(client, AccessRefusal.MALFORMED.with()));
    }

    public void closed(Client client) {
        runFor(client, () -> {
            OpenPage page = pages.remove(client);
            if (page != null) {
                page.visit.end();
                noteVisitors();
            }
        });
    }

    /** Runs the task on the hub's lane. A bug in serving one page must cost that page, and not the table. */
    public void runFor(Client client, Runnable task) {
        lane.execute(() -> guarded(client, task));
    }

    private void queue(Client client, Call.Sent sent) {
        if (waitingCalls.get() >= MOST_WAITING_CALLS) {
            new Call(sent, client, this).refuse(AccessRefusal.TOO_FAST.with());
            return;
        }
        waitingCalls.incrementAndGet();
        runFor(client, () -> {
            waitingCalls.decrementAndGet();
            deliver(client, sent);
        });
    }

    private void deliver(Client client, Call.Sent sent) {
        OpenPage page = pages.get(client);
        // The rest of a flood would only hold up the other pages.
        if (page == null || client.isDismissed()) {
            return;
        }
        Call call = new Call(sent, client, this);
        try {
            if (sent.id() <= page.lastCallId) {
                throw new Refusal(AccessRefusal.REPEATED);
            }
            page.lastCallId = sent.id();
            page.visit.receive(call);
        } catch (Refusal refusal) {
            call.refuse(refusal.message());
        }
        update(page, new EncodedParts());
        if (!visitors.contains(page.visit.visitor())) {
            noteVisitors();
        }
    }

    private void updateAll() {
        EncodedParts encoded = new EncodedParts();
        view.afterThrowIn(latestThrow, games).ifPresent(thrown -> {
            view = thrown;
            pages.values().forEach(page -> guarded(page.client, () -> tellOfThrow(page, encoded)));
        });
        // Only now, so that a result that has come meanwhile takes no round of its own.
        refreshDue.set(false);
        if (!pages.isEmpty()) {
            lookAtTable();
            pages.values().forEach(page -> guarded(page.client, () -> update(page, encoded)));
        }
        noteVisitors();
    }

    private void lookAtTable() {
        pictures = PictureLinks.of(venuePictures.current());
        try {
            view = PublicView.of(spectator.snapshot(), games).reusing(view);
        } catch (RuntimeException bug) {
            LOG.error("The pages could not be told of a change", bug);
        }
    }

    /** This is the news that a room waits for, and it changes nobody's own parts, so it need not wait for them. */
    private void tellOfThrow(OpenPage page, EncodedParts encoded) {
        Update update = new Update(page.told, encoded);
        update.put("match", view.match());
        page.client.send(update.frame(lane.now()));
    }

    private void update(OpenPage page, EncodedParts encoded) {
        Update update = new Update(page.told, encoded);
        update.put("language", page.client.language());
        update.put("venue", view.venue());
        update.put("pictures", pictures);
        update.put("leaderboards", view.leaderboards());
        update.put("tournament", view.tournament());
        update.put("podium", view.podium());
        update.put("guests", view.guests());
        update.put("players", view.players());
        update.put("match", view.match());
        update.put("board", view.board());
        page.visit.describe(update);
        if (!update.isEmpty()) {
            page.client.send(update.frame(lane.now()));
        }
    }

    private void noteVisitors() {
        List<WebAccess.Visitor> present =
                pages.values().stream().map(page -> page.visit.visitor()).toList();
        if (!present.equals(visitors)) {
            visitors = present;
            onVisitors.run();
        }
    }

    private static void guarded(Client client, Runnable task) {
        try {
            task.run();
        } catch (RuntimeException bug) {
            LOG.error("A page was dropped", bug);
            client.drop();
        }
    }
}

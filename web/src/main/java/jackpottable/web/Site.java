package jackpottable.web;

import jackpottable.controller.game.PlayerId;
import jackpottable.controller.house.House;
import jackpottable.controller.owner.WebAccess;
import jackpottable.controller.party.Member;
import jackpottable.controller.storage.history.Night;
import jackpottable.controller.table.Actor;
import jackpottable.controller.table.MatchView;
import jackpottable.controller.table.PartyCommand;
import jackpottable.controller.table.Snapshot;
import jackpottable.controller.table.TableControl;
import jackpottable.controller.text.Message;
import jackpottable.hal.time.Lane;
import jackpottable.web.access.Keys;
import jackpottable.web.access.Links;
import jackpottable.web.page.Hub;
import jackpottable.web.page.PageContext;
import jackpottable.web.page.WebPage;
import jackpottable.web.server.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The keys, the pages and their server. Nothing of it is loaded until the web is first switched on. */
final class Site {
    private final WebContext context;
    private final Runnable onChange;
    private final Keys keys;
    private final Hub hub;
    private final List<WebPage> pages;
    private @Nullable HttpServer server;
    private volatile Reach reach;
    private volatile Optional<Links> links = Optional.empty();
    private volatile Optional<Message> trouble = Optional.empty();
    private volatile boolean anotherDeviceArrived;

    /** Blocks. This, {@link #keepUp} and {@link #stop} belong on the {@code upkeep} lane. */
    Site(WebContext context, WebAccess web, Lane upkeep, Runnable onChange) {
        this.context = context;
        this.onChange = onChange;
        this.reach = new Reach(context.settings(), context.network().get());
        TableControl spectator = context.table().as(Actor.SPECTATOR);
        this.keys = new Keys(context.disk(), context.faults(), upkeep, () -> tonight(context));
        this.hub = new Hub(
                spectator, context.pictures(), context.games(), context.time().openLane("web"), onChange);
        this.pages = context.pages()
                .apply(new PageContext(
                        context.table(), context.hasScreen(), context.games(), keys, () -> links, hub, web));
        spectator.listen(hub::hear);
        keys.watch(hub::refresh);
        context.pictures().watch(hub::refresh);
        keys.watch(onChange);
    }

    Keys keys() {
        return keys;
    }

    Optional<Links> links() {
        return links;
    }

    /** Follows the network, and listens if it does not yet. */
    void keepUp() {
        keys.keepUp();
        reach = new Reach(context.settings(), context.network().get());
        Optional<Message> refused = server == null && reach.canListen() ? listen() : Optional.empty();
        trouble = refused.or(() -> reach.address().isEmpty() ? Optional.of(reach.whyNoAddress()) : Optional.empty());
        Optional<Links> found = server == null ? Optional.empty() : reach.links(server.port());
        if (!found.equals(links)) {
            links = found;
            hub.refresh();
        }
        if (server != null) {
            server.checkPages();
        }
    }

    /** Whoever is in the middle of a game or a tournament plays on at the table. */
    void revokeAll() {
        keys.revokeAll();
        Snapshot snapshot = context.table().as(Actor.SPECTATOR).snapshot();
        for (Member member : snapshot.party().members()) {
            PlayerId id = member.id();
            boolean playing = snapshot.match()
                            .filter(match -> match.phase() != MatchView.Phase.OVER
                                    && match.setup().seatOf(id).isPresent())
                            .isPresent()
                    || snapshot.tournament()
                            .filter(held -> !held.decided() && held.has(id))
                            .isPresent();
            if (member.phone() != Member.Phone.NONE) {
                context.table()
                        .as(new Actor.Phone(id))
                        .send(playing ? new PartyCommand.PlayAtTable(id, true) : new PartyCommand.Remove(id));
            }
        }
    }

    void stop() {
        if (server != null) {
            server.close();
            server = null;
        }
        links = Optional.empty();
        trouble = Optional.empty();
        keys.keepUp();
    }

    WebAccess.Status status() {
        return trouble.<WebAccess.Status>map(WebAccess.Status.Unreachable::new)
                .or(() -> links.map(this::on))
                .orElseGet(WebAccess.Status.Off::new);
    }

    private WebAccess.Status on(Links at) {
        String joinCode = keys.joinCode();
        return new WebAccess.Status.On(
                at.address(),
                joinCode,
                at.join(joinCode),
                at.tv(keys.tvCode()),
                hub.visitors(),
                anotherDeviceArrived ? Optional.empty() : Optional.of(reach.advice()));
    }

    /** Returns why not, if it could not. */
    private Optional<Message> listen() {
        HttpServer starting = new HttpServer(reach.listenOn(), pages, hub, this::answersTo, this::arrived);
        try {
            starting.start();
            server = starting;
            return Optional.empty();
        } catch (IOException problem) {
            Throwable cause = Objects.requireNonNullElse(problem.getCause(), problem);
            return Optional.of(WebText.PORT_REFUSED.with(
                    String.valueOf(context.settings().port()), String.valueOf(cause.getMessage())));
        }
    }

    private boolean answersTo(String host) {
        return reach.network().answersTo(host, context.settings().names());
    }

    private void arrived(InetAddress from) {
        if (!anotherDeviceArrived && !reach.network().owns(from)) {
            anotherDeviceArrived = true;
            onChange.run();
        }
    }

    private static Optional<LocalDate> tonight(WebContext context) {
        House house = context.table().as(Actor.SPECTATOR).snapshot().house();
        return context.calendar().trusted()
                ? Optional.of(
                        Night.of(LocalDateTime.ofInstant(context.calendar().now(), house.zoneInEffect())))
                : Optional.empty();
    }
}

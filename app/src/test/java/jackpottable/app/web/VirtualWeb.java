package jackpottable.app.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import jackpottable.app.TestTable;
import jackpottable.controller.house.House;
import jackpottable.controller.owner.WebAccess;
import jackpottable.controller.settings.Settings;
import jackpottable.controller.storage.files.Json;
import jackpottable.controller.storage.pictures.VenuePictures;
import jackpottable.controller.table.Actor;
import jackpottable.controller.table.OwnerCommand;
import jackpottable.web.WebContext;
import jackpottable.web.WebService;
import jackpottable.web.game.WebGames;
import jackpottable.web.games.jackpot.JackpotWebGame;
import jackpottable.web.games.lottery.LotteryWebGame;
import jackpottable.web.network.Network;
import jackpottable.web.network.OwnAddress;
import jackpottable.web.page.Client;
import jackpottable.web.page.PageContext;
import jackpottable.web.page.WebPage;
import jackpottable.web.phone.PhonePage;
import jackpottable.web.tv.TvPage;
import java.net.InetAddress;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;

/** The web service of a {@link TestTable}: its clock is virtual, and its port real. */
final class VirtualWeb implements AutoCloseable {
    private static final Duration PATIENCE = Duration.ofSeconds(30);

    final WebService service;
    private final TestTable table;
    private Network network = networkAt();
    private PageContext context;
    private List<WebPage> pages;

    /** It listens on loopback, once the house wants phones. */
    VirtualWeb(TestTable table, int port) {
        this(table, Settings.Web.DEFAULT.on(InetAddress.getLoopbackAddress(), port));
    }

    /** With no address in the settings, it shows those of {@link #moveTo}, and still listens on loopback alone. */
    VirtualWeb(TestTable table, Settings.Web settings) {
        this.table = table;
        service = new WebService(new WebContext(
                table.simulated.loop(),
                settings,
                false,
                true,
                new WebGames(List.of(new JackpotWebGame(), new LotteryWebGame())),
                table.time,
                table.disk,
                VenuePictures.inMemory(),
                table.calendar,
                table.faults,
                () -> network,
                this::makePages));
        service.start();
        table.time.runDue();
    }

    void switchPhones(boolean on) {
        House house = table.snapshot().house().with(new House.Phones(on, false));
        assertThat(table.send(Actor.OWNER, new OwnerCommand.ChangeHouse(house))).isEmpty();
    }

    /** The addresses that the service will find when it next looks. */
    void moveTo(String... addresses) {
        network = networkAt(addresses);
    }

    /** Opens a page with no socket, so that all it hears comes in virtual time. */
    void open(String kind, Client client) {
        pages.stream()
                .filter(page -> page.name().equals(kind))
                .forEach(page -> context.hub().opened(page, client));
        table.time.runDue();
    }

    void receive(Client client, Object message) {
        context.hub().received(client, Json.bytes(message));
        table.time.runDue();
    }

    WebAccess.Status.On on() {
        return (WebAccess.Status.On) service.status();
    }

    int port() {
        return on().address().getPort();
    }

    /** Runs what the server's own threads hand to the lanes, while the clock stands still. */
    void runUntil(BooleanSupplier done) {
        long endNanos = System.nanoTime() + PATIENCE.toNanos();
        while (!done.getAsBoolean()) {
            assertThat(System.nanoTime()).isLessThan(endNanos);
            table.time.runDue();
            Thread.onSpinWait();
        }
    }

    /** The same, for as long as a client blocks. */
    void runUntilDone(ThrowingCallable client) {
        CompletableFuture<Void> done =
                CompletableFuture.runAsync(() -> assertThatCode(client).doesNotThrowAnyException());
        runUntil(done::isDone);
        done.join();
    }

    @Override
    public void close() {
        service.close();
    }

    private List<WebPage> makePages(PageContext given) {
        context = given;
        pages = List.of(new PhonePage(given), new TvPage(given));
        return pages;
    }

    private static Network networkAt(String... addresses) {
        return new Network(
                Stream.of(addresses)
                        .map(address -> new OwnAddress("wlan0", InetAddress.ofLiteral(address)))
                        .toList(),
                Optional.empty(),
                InetAddress.getLoopbackAddress());
    }
}

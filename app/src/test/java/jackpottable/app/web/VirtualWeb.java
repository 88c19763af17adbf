package jackpottable.app.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import jackpottable.app.TestTable;
import jackpottable.controller.house.House;
import jackpottable.controller.owner.WebAccess;
import jackpottable.controller.settings.Settings;
import jackpottable.controller.storage.pictures.VenuePictures;
import jackpottable.controller.table.Actor;
import jackpottable.controller.table.OwnerCommand;
import jackpottable.web.WebContext;
import jackpottable.web.WebService;
import jackpottable.web.game.WebGames;
import jackpottable.web.games.jackpot.JackpotWebGame;
import jackpottable.web.network.Network;
import jackpottable.web.phone.PhonePage;
import java.net.InetAddress;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.BooleanSupplier;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;

/** The web service of a {@link TestTable}: its clock is virtual, and its port real. */
final class VirtualWeb implements AutoCloseable {
    private static final Duration PATIENCE = Duration.ofSeconds(30);

    final WebService service;
    private final TestTable table;
    private Network network = new Network(List.of(), Optional.empty());

    /** It listens on loopback, once the house wants phones. */
    VirtualWeb(TestTable table, int port) {
        this.table = table;
        service = new WebService(new WebContext(
                table.simulated.loop(),
                Settings.Web.DEFAULT.on(InetAddress.getLoopbackAddress(), port),
                false,
                true,
                new WebGames(List.of(new JackpotWebGame())),
                table.time,
                table.disk,
                VenuePictures.inMemory(),
                table.calendar,
                table.faults,
                () -> network,
                context -> List.of(new PhonePage(context))));
        service.start();
        table.time.runDue();
    }

    void switchPhones(boolean on) {
        House house = table.snapshot().house().with(new House.Phones(on, false));
        assertThat(table.send(Actor.OWNER, new OwnerCommand.ChangeHouse(house))).isEmpty();
    }

    /** What the service will find when it next looks. */
    void moveTo(Network next) {
        network = next;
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
}

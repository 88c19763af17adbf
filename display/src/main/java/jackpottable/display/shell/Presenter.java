package jackpottable.display.shell;

import static jackpottable.display.widgets.ScreenWords.say;

import jackpottable.controller.faults.Faults;
import jackpottable.controller.game.Games;
import jackpottable.controller.owner.WebAccess;
import jackpottable.controller.storage.pictures.VenuePictures;
import jackpottable.controller.table.Activity;
import jackpottable.controller.table.Command;
import jackpottable.controller.table.Snapshot;
import jackpottable.controller.table.Subscription;
import jackpottable.controller.table.TableControl;
import jackpottable.controller.text.Refusal;
import jackpottable.display.pages.party.ClaimPage;
import jackpottable.display.widgets.Animation;
import jackpottable.display.widgets.Host;
import jackpottable.display.widgets.Page;
import jackpottable.display.widgets.ScreenWords;
import jackpottable.display.widgets.SeatSides;
import jackpottable.display.widgets.TextStyle;
import jackpottable.hal.time.Timebase;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.atomic.AtomicBoolean;
import javafx.application.Platform;
import javafx.scene.Node;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Keeps the screen in step with the table, and rebuilds it if a page fails. */
final class Presenter implements Host {
    private static final Logger LOG = LoggerFactory.getLogger(Presenter.class);
    private static final long RETRY_AFTER = 2 * Timebase.SECOND;

    private final TableControl table;
    private final WebAccess web;
    private final VenuePictures pictures;
    private final Subscription subscription;
    private final Navigator navigator;
    private final Faults.Indicator fault;
    private final ScreenTurner turner = new ScreenTurner();
    private final Layers layers = new Layers(turner.swing());
    private final Ticker ticker = new Ticker(this::refresh);
    private final AtomicBoolean refreshQueued = new AtomicBoolean();
    private final AtomicBoolean stale = new AtomicBoolean(true);
    private Viewport viewport = new Viewport(0, 0, 0);
    private Snapshot snapshot;
    private Optional<Toast> toast = Optional.empty();
    private OptionalLong retryAt = OptionalLong.empty();
    private int turnsAtLastTouch;
    private volatile boolean closed;

    Presenter(TableControl table, WebAccess web, VenuePictures pictures, Navigator navigator, Faults.Indicator fault) {
        this.table = table;
        this.navigator = navigator;
        this.fault = fault;
        snapshot = table.snapshot();
        this.web = web;
        subscription = table.watch(this::frame);
        web.watch(this::redraw);
        this.pictures = pictures;
        pictures.watch(this::redraw);
    }

    Node node() {
        return layers.node();
    }

    void resize(Viewport changed) {
        if (!changed.equals(viewport)) {
            viewport = changed;
            stale.set(true);
            refresh();
        }
    }

    /**
     * A finger has landed; {@code deliver} hands it to the page. A sleeping screen has no page, so it only wakes. The
     * second half of a double tap is dropped if the first has turned the page, as it was not aimed at the new one.
     */
    void touch(boolean doubled, Runnable deliver) {
        table.send(Command.Simple.TOUCH);
        turner.fingerDown();
        boolean unaimed = (doubled && navigator.turns() != turnsAtLastTouch) || turner.swinging(table.now());
        turnsAtLastTouch = navigator.turns();
        if (unaimed) {
            return;
        }
        try {
            deliver.run();
        } catch (Refusal refusal) {
            toast(say(refusal.message()));
        } catch (RuntimeException failure) {
            fail(failure);
        }
        refresh();
    }

    void lift() {
        turner.fingerUp(table.now());
        frame();
    }

    void refresh() {
        if (closed || viewport.empty()) {
            return;
        }
        long now = table.now();
        if (now >= retryAt.orElse(now)) {
            try {
                ticker.wake(present(now), now);
                retryAt = OptionalLong.empty();
                fault.clear();
            } catch (RuntimeException failure) {
                fail(failure);
            }
        }
        retryAt.ifPresent(at -> ticker.wake(at, now));
    }

    /** Returns when the next frame is due. */
    private long present(long now) {
        Snapshot before = snapshot;
        snapshot = table.snapshot();
        ScreenWords.speak(snapshot.house().language());
        boolean moved = navigator.follow(snapshot, now);
        if (!before.house().language().equals(snapshot.house().language())) {
            navigator.renewBase(snapshot);
        }
        navigator.newsForTable().ifPresent(table::send);
        if (snapshot.activity() instanceof Activity.Asleep) {
            layers.darken();
            return Animation.STILL;
        }
        boolean turned = turner.follow(snapshot, now);
        if (stale.getAndSet(false) || moved || turned || outdated(before)) {
            toast = toast.filter(shown -> now < shown.until());
            layers.draw(this, facing(), visible(), toast);
        }
        long turnsAt = turner.frame(snapshot, facing().logical(), now);
        return Math.min(Math.min(layers.frame(now), turnsAt), Route.changesAt(snapshot, now));
    }

    private Viewport facing() {
        return viewport.turned(sides().facing());
    }

    private List<Page> visible() {
        List<Page> pages = navigator.visible();
        return snapshot.claim()
                .map(claim -> List.of(pages.getFirst(), new ClaimPage(claim)))
                .orElse(pages);
    }

    private boolean outdated(Snapshot before) {
        return !before.equals(snapshot)
                && (!before.faults().equals(snapshot.faults())
                        || !before.house().equals(snapshot.house())
                        || !before.claim().equals(snapshot.claim())
                        || navigator.visible().stream().anyMatch(page -> page.outdated(before, snapshot)));
    }

    private void fail(RuntimeException failure) {
        if (retryAt.isEmpty()) {
            LOG.error("A page failed", failure);
        }
        retryAt = OptionalLong.of(table.now() + RETRY_AFTER);
        fault.raise(ShellText.DRAWING_FAILED.with(failure.toString()));
        navigator.reset();
        Page apology = sheet -> sheet.text(
                sheet.bounds().inset(40),
                say(ShellText.RECOVERING),
                TextStyle.bold(26, sheet.palette().text()).centred().lines(5));
        layers.draw(this, facing(), List.of(apology), Optional.empty());
    }

    @Override
    public void frame() {
        if (!closed && refreshQueued.compareAndSet(false, true)) {
            Platform.runLater(() -> {
                refreshQueued.set(false);
                refresh();
            });
        }
    }

    @Override
    public Snapshot snapshot() {
        return snapshot;
    }

    @Override
    public Games games() {
        return table.games();
    }

    @Override
    public SeatSides sides() {
        return turner.sides();
    }

    @Override
    public WebAccess web() {
        return web;
    }

    @Override
    public VenuePictures pictures() {
        return pictures;
    }

    @Override
    public double pixelsPerUnit() {
        return viewport.scale();
    }

    @Override
    public long now() {
        return table.now();
    }

    @Override
    public void send(Command command) {
        table.send(command, refusal -> Platform.runLater(() -> toast(say(refusal.message()))));
    }

    @Override
    public void toast(String message) {
        toast = Optional.of(Toast.of(message, table.now()));
        redraw();
    }

    @Override
    public void open(Page page) {
        navigator.open(page);
        redraw();
    }

    @Override
    public void close() {
        navigator.close();
        redraw();
    }

    @Override
    public void redraw() {
        stale.set(true);
        frame();
    }

    void stop() {
        closed = true;
        subscription.close();
        ticker.close();
    }
}

package jackpottable.display.testing;

import com.sun.javafx.scene.SceneHelper;
import jackpottable.controller.text.Language;
import jackpottable.display.shell.Touchscreen;
import jackpottable.display.widgets.ScreenWords;
import jackpottable.display.widgets.TouchArea;
import jackpottable.hal.time.VirtualTime;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.event.EventType;
import javafx.geometry.Bounds;
import javafx.geometry.Rectangle2D;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.SnapshotParameters;
import javafx.scene.image.PixelFormat;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.text.Text;
import javafx.scene.transform.Transform;
import javax.imageio.ImageIO;

/** Somebody at the touchscreen: reads it, touches it and waits, in virtual time. */
public final class Guest implements AutoCloseable {
    private final VirtualTime time;
    private final Touchscreen screen;
    private final Scene scene;

    /** The touchscreen is made on the JavaFX thread, where the table's lanes then run too. It starts at 800×480. */
    public Guest(VirtualTime time, Supplier<Touchscreen> touchscreen) {
        this.time = time;
        screen = Fx.get(touchscreen);
        scene = Fx.get(() -> {
            screen.setManaged(false);
            return new Scene(new Group(screen), 2000, 2000);
        });
        resize(PanelSize.SMALL);
    }

    public Guest resize(PanelSize size) {
        return after(() -> {
            screen.resize(size.width, size.height);
            screen.layout();
        });
    }

    /** Does something to the table, and lets the screen catch up. */
    public Guest after(Runnable change) {
        Fx.run(() -> {
            change.run();
            time.runDue();
        });
        Fx.run(screen::refresh);
        return this;
    }

    public Guest waits(Duration duration) {
        return after(() -> time.advance(duration));
    }

    /** Touches each in turn: the control of that English name, or else the middle of that text, whatever lies there. */
    public Guest taps(String... names) {
        for (String name : names) {
            tapsMiddleOf(Fx.get(() -> find(name)));
        }
        return this;
    }

    /** For a page on which two controls have one name. */
    public Guest tapsLast(String name) {
        return tapsMiddleOf(Fx.get(() -> Visible.in(screen, TouchArea.class).stream()
                .filter(control -> name.equals(Visible.wording(control)))
                .toList()
                .getLast()));
    }

    private Guest tapsMiddleOf(Node target) {
        Bounds bounds = Fx.get(() -> target.localToScene(target.getLayoutBounds()));
        return tapsAt(bounds.getCenterX(), bounds.getCenterY());
    }

    /** In the panel's own pixels. The scene finds what lies there, as it does for a real finger. */
    public Guest tapsAt(double x, double y) {
        return touches(x, y, 1);
    }

    public Guest doubleTapsAt(double x, double y) {
        return touches(x, y, 2);
    }

    /** The finger first comes from afar, or the scene would count taps by the real clock. */
    private Guest touches(double x, double y, int times) {
        return after(() -> {
            SceneHelper.processMouseEvent(scene, mouse(MouseEvent.MOUSE_MOVED, -100, -100));
            for (int tap = 0; tap < times; tap++) {
                SceneHelper.processMouseEvent(scene, mouse(MouseEvent.MOUSE_PRESSED, x, y));
                SceneHelper.processMouseEvent(scene, mouse(MouseEvent.MOUSE_RELEASED, x, y));
            }
        });
    }

    /** Every text on the top page, the banner and the toast, in full even where it is cut short. */
    public List<String> reads() {
        return Fx.get(() ->
                Visible.in(screen, Text.class).stream().map(Visible::wording).toList());
    }

    /** The names of what can be touched. */
    public List<String> controls() {
        return Fx.get(() -> Visible.in(screen, TouchArea.class).stream()
                .map(Node::getAccessibleText)
                .toList());
    }

    /** What is wrong with the layout. Only texts that hold one of {@code names} may be cut short. */
    public List<String> layoutProblems(Collection<String> names) {
        return Fx.get(() -> new LayoutAudit(screen, names).problems());
    }

    /** As {@link #layoutProblems}, on each panel; the size is left at 800×480. */
    public List<String> layoutProblemsAtEverySize(Collection<String> names) {
        List<String> problems = new ArrayList<>();
        for (PanelSize size : List.of(PanelSize.values()).reversed()) {
            resize(size).layoutProblems(names).forEach(problem -> problems.add(size + ": " + problem));
        }
        return problems;
    }

    public BufferedImage sees() {
        return Fx.get(() -> {
            int width = (int) screen.getWidth();
            int height = (int) screen.getHeight();
            SnapshotParameters whole = new SnapshotParameters();
            whole.setViewport(new Rectangle2D(0, 0, width, height));
            int[] pixels = new int[width * height];
            screen.snapshot(whole, null)
                    .getPixelReader()
                    .getPixels(0, 0, width, height, PixelFormat.getIntArgbInstance(), pixels, 0, width);
            BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
            image.setRGB(0, 0, width, height, pixels, 0, width);
            return image;
        });
    }

    public Guest photographs(Path png) {
        try {
            Files.createDirectories(png.toAbsolutePath().getParent());
            ImageIO.write(sees(), "png", png.toFile());
            return this;
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    /** Whether that control is there. */
    public boolean canTap(String name) {
        return !Collections.disjoint(controls(), Fx.get(() -> inScreensLanguage(name)));
    }

    private static List<String> inScreensLanguage(String english) {
        return ScreenWords.language().equals(Language.ENGLISH)
                ? List.of(english)
                : Interpreter.ofScreen().translations(english);
    }

    private Node find(String name) {
        List<String> names = inScreensLanguage(name);
        return Stream.<Node>concat(
                        Visible.in(screen, TouchArea.class).stream(), Visible.in(screen, Text.class).stream())
                .filter(node -> names.contains(Visible.wording(node)))
                .findFirst()
                .orElseThrow(() -> new AssertionError("No \"" + name + "\" among " + controls() + " or " + reads()));
    }

    private static MouseEvent mouse(EventType<MouseEvent> type, double x, double y) {
        boolean down = type == MouseEvent.MOUSE_PRESSED;
        return new MouseEvent(
                type,
                x,
                y,
                x,
                y,
                MouseButton.PRIMARY,
                1,
                false,
                false,
                false,
                false,
                down,
                false,
                false,
                false,
                false,
                true,
                null);
    }

    @Override
    public void close() {
        Fx.run(screen::close);
    }

    /** Puts a finger on the glass, where nothing is, or takes it off. */
    public Guest restsAFinger(boolean down) {
        return after(() -> SceneHelper.processMouseEvent(
                scene, mouse(down ? MouseEvent.MOUSE_PRESSED : MouseEvent.MOUSE_RELEASED, 2, 2)));
    }

    /** How far that control is turned from upright on the panel, in degrees clockwise. */
    public int angleOf(String name) {
        return Fx.get(() -> {
            Transform placed = find(name).getLocalToSceneTransform();
            return Math.floorMod(Math.round(Math.toDegrees(Math.atan2(placed.getMyx(), placed.getMxx()))), 360);
        });
    }
}

package jackpottable.display.widgets;

import static jackpottable.display.widgets.ScreenWords.say;

import jackpottable.controller.game.BadgeShapes;
import jackpottable.controller.game.Player;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.LongConsumer;
import java.util.function.Supplier;
import javafx.geometry.Bounds;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.paint.Color;
import javafx.scene.paint.Paint;
import javafx.scene.shape.Rectangle;
import org.jspecify.annotations.Nullable;

/**
 * What a page draws on. Units are the pixels of an 800×480 panel, scaled to the real one, so {@link #bounds()} is at
 * least 776×428 in landscape and 456×748 in portrait, even under a fault's banner.
 */
public final class Sheet {
    public static final double CORNER = 14;
    public static final double MARGIN = 12;

    private static final double SPRITE_MARGIN = 3;

    private final Host host;
    private final Palette palette;
    private final Box screen;
    private final Group drawing = new Group();
    private final Group touchAreas = new Group();
    private final Group node = new Group(drawing, touchAreas);
    private final List<Animation> animations = new ArrayList<>();

    private @Nullable BadgeShapes badgeShapes;

    public Sheet(Host host, Box screen) {
        this.host = host;
        this.screen = screen;
        palette = Palette.of(host.snapshot().house().style());
        drawing.setMouseTransparent(true);
    }

    public Host host() {
        return host;
    }

    public Palette palette() {
        return palette;
    }

    /** For a page about a line-up that the table does not know yet. */
    public void tellApart(List<Player> players) {
        badgeShapes = new BadgeShapes(players);
    }

    BadgeShapes badgeShapes() {
        if (badgeShapes == null) {
            badgeShapes = host.snapshot().badgeShapes();
        }
        return badgeShapes;
    }

    /** The screen, less a margin. */
    public Box bounds() {
        return screen.inset(MARGIN);
    }

    public boolean portrait() {
        return screen.tall();
    }

    /** The owner has asked that nothing fly, spin or pulse. */
    public boolean reducedMotion() {
        return host.snapshot().house().style().reducedMotion();
    }

    public <N extends Node> N add(N added) {
        drawing.getChildren().add(added);
        return added;
    }

    /** Gathers all that {@code part} draws into one node, to be moved, faded or hidden as a whole. */
    public Group group(Runnable part) {
        List<Node> nodes = drawing.getChildren();
        int first = nodes.size();
        part.run();
        List<Node> drawn = List.copyOf(nodes.subList(first, nodes.size()));
        nodes.subList(first, nodes.size()).clear();
        return add(new Group(drawn));
    }

    /** Keeps a node as a picture. In software that pays for what is small, intricate and unchanging, such as a chip. */
    public static <N extends Node> N cached(N node) {
        node.setCache(true);
        return node;
    }

    /**
     * As {@link #cached}, for a node that moves. Between two pixels its picture is drawn a little outside its bounds, where
     * JavaFX would never paint over it again; a clear margin widens them.
     */
    public static Group sprite(Node node) {
        Bounds bounds = node.getBoundsInParent();
        Box margin = new Box(bounds.getMinX(), bounds.getMinY(), bounds.getWidth(), bounds.getHeight())
                .inset(-SPRITE_MARGIN);
        return cached(new Group(margin.rounded(0, Color.TRANSPARENT), node));
    }

    public Label text(Box box, String text, TextStyle type) {
        return add(new Label(box, text, type));
    }

    /** A player's badge, as high as the box, and their name. */
    public void player(Box box, Player player, double size) {
        add(new Badge(box.left(box.height()), player, this));
        text(
                box.afterLeft(box.height()),
                Formats.name(player),
                TextStyle.bold(size, palette.text()).lines(2));
    }

    public Rectangle fill(Box box, Paint paint) {
        return add(box.rounded(Math.min(CORNER, box.shortSide() / 2), paint));
    }

    /** A dark card that groups what is drawn on it. */
    public Rectangle panel(Box box) {
        Rectangle card = fill(box, palette.panel());
        card.setStroke(palette.line());
        return card;
    }

    /** Draws a title, a way back, and returns the rest of the page. The bar's right half is free for the page. */
    public Box header(String title, Runnable back) {
        Box bar = bounds().top(TouchArea.MIN_SIZE);
        Button.icon(Icon.BACK, say(KitText.BACK)).draw(this, bar.left(TouchArea.MIN_SIZE), back);
        text(bar.left(bar.width() * 0.55).afterLeft(TouchArea.MIN_SIZE + 6), title, TextStyle.bold(28, palette.text()));
        return bounds().belowTop(TouchArea.MIN_SIZE + 2);
    }

    /** Draws the card of a floating page, no larger than the screen allows, and returns its inside. */
    public Box dialog(double width, double height) {
        Box card = bounds().centre(Math.min(width, bounds().width()), Math.min(height, bounds().height()));
        Rectangle shape = add(card.rounded(22, palette.panel()));
        shape.setStroke(Palette.faded(palette.accent(), 0.6));
        shape.setStrokeWidth(1.5);
        return card.inset(20);
    }

    /** The page is drawn again after the action. {@code name} says what it is to tests and screen readers. */
    public TouchArea touch(Box box, String name, Runnable action) {
        TouchArea area = hotspot(box, name, () -> {
            action.run();
            host.redraw();
        });
        area.lightWhilePressed();
        return area;
    }

    /** As {@link #touch}, for an action that changes nothing but the table. */
    public TouchArea hotspot(Box box, String name, Runnable action) {
        TouchArea area = new TouchArea(box, name, action);
        touchAreas.getChildren().add(area);
        return area;
    }

    public void animate(Animation animation) {
        animations.add(animation);
    }

    /** Has the page drawn again once the table's time has come to that. */
    public void redrawAt(long time) {
        animate(now -> {
            if (now < time) {
                return time;
            }
            host.redraw();
            return Animation.STILL;
        });
    }

    /** Returns whether that work is done. If not, the page is drawn again once it is. */
    public boolean redrawAfter(CompletableFuture<?> work) {
        boolean done = work.isDone();
        if (!done) {
            var _ = work.thenRun(host::redraw);
        }
        return done;
    }

    /** Whether the last move's reveal, which is that long, is still running. */
    public boolean revealing(int lengthMillis) {
        return host.revealMillis(host.now()) < lengthMillis;
    }

    /** Hands on how far the last move's reveal has come, for each frame of its length, and then has the page drawn again. */
    public void duringReveal(int lengthMillis, LongConsumer show) {
        boolean running = revealing(lengthMillis);
        animate(now -> {
            long millis = host.revealMillis(now);
            show.accept(millis);
            if (running && millis >= lengthMillis) {
                host.redraw();
            }
            return millis < lengthMillis ? now : Animation.STILL;
        });
    }

    /** Runs every animation, and returns when the first of them next needs a frame. */
    public long frame(long now) {
        long next = Animation.STILL;
        for (Animation animation : animations) {
            next = Math.min(next, animation.frame(now));
        }
        return next;
    }

    public Node node() {
        return node;
    }

    /** As {@link #group}, for a part that is kept to be changed later. */
    public <T> Drawn<T> grouped(Supplier<T> part) {
        List<T> made = new ArrayList<>();
        Group group = group(() -> made.add(part.get()));
        return new Drawn<>(made.getFirst(), group);
    }

    /** A part of a page, and the node that holds all that it drew. */
    public record Drawn<T>(T part, Group node) {}
}

package jackpottable.display.game;

import static jackpottable.display.widgets.ScreenWords.say;

import jackpottable.controller.text.Phrase;
import jackpottable.display.widgets.Animation;
import jackpottable.display.widgets.Box;
import jackpottable.display.widgets.Label;
import jackpottable.display.widgets.Palette;
import jackpottable.display.widgets.Sheet;
import jackpottable.display.widgets.TextStyle;
import java.util.ArrayList;
import java.util.List;
import javafx.scene.CacheHint;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.paint.Color;
import javafx.scene.shape.Rectangle;
import javafx.scene.shape.SVGPath;
import javafx.scene.shape.StrokeLineCap;
import javafx.scene.transform.Affine;

/** A big moment in lights: a sign ringed with bulbs, on turning rays that cover a part of the page. */
public final class Marquee {
    /** The stage lies this far inside its box, to leave a frame showing. */
    public static final double RIM = 9;

    private static final int POP_MILLIS = 240;

    private static final double DEGREES_A_MILLI = 0.022;

    private final Palette palette;
    private final boolean calm;
    private final Box box;
    private final Rectangle curtain;
    private final Rays rays;
    private final ChipFountain coins;
    private final Group plaque = new Group();
    private final Group stage;

    public Marquee(Sheet sheet, Box box, int coinCount) {
        this.box = box;
        palette = sheet.palette();
        calm = sheet.reducedMotion();
        curtain = box.inset(RIM).rounded(0, palette.night());
        rays = new Rays(box.inset(RIM));
        coins = new ChipFountain(box.inset(RIM), coinCount, palette);
        Sheet.cached(plaque).setCacheHint(CacheHint.SCALE);
        stage = sheet.add(new Group(curtain, rays));
        stage.getChildren().addAll(roundedCorners(box.inset(RIM - 0.5)));
        stage.getChildren().addAll(coins, plaque);
    }

    /** Four small masks cost far less than one rim as large as the stage. */
    private List<Node> roundedCorners(Box edge) {
        List<Node> masks = new ArrayList<>();
        for (Box quarter : edge.grid(2, 2, 0)) {
            double right = Math.signum(edge.centreX() - quarter.centreX());
            double down = Math.signum(edge.centreY() - quarter.centreY());
            SVGPath mask = new SVGPath();
            mask.setContent("M0 0H12Q0.5 0.5 0 12Z");
            mask.setFill(palette.night());
            mask.getTransforms()
                    .add(new Affine(
                            right, 0, right > 0 ? edge.x() : edge.endX(), 0, down, down > 0 ? edge.y() : edge.endY()));
            masks.add(mask);
        }
        return masks;
    }

    public void setVisible(boolean visible) {
        stage.setVisible(visible);
    }

    /** Shows it at {@code millis} of a moment that began at {@code from}. */
    public void move(double millis, int from, boolean poursChips) {
        if (calm) {
            return;
        }
        double size = 0.6 + 0.4 * Animation.easeOut(Animation.progress(millis, from, POP_MILLIS));
        plaque.setScaleX(size);
        plaque.setScaleY(size);
        rays.turnTo(millis * DEGREES_A_MILLI);
        coins.setVisible(poursChips);
        if (poursChips) {
            coins.pour(millis - from);
        }
    }

    /** With a sign of a title and one line. {@code glow} runs from 0, for a dark stage, to 0.8 for a blaze. */
    public void dress(Color colour, double glow, Phrase title, String detail) {
        double scale = Math.max(1, box.shortSide() / 320);
        Box sign = box.centre(Math.min(380 * scale, box.width() - 44), 128 * scale);
        Box inside = sign.inset(22 * scale, 14 * scale);
        List<Node> parts = new ArrayList<>(board(sign, colour, palette));
        parts.add(new Label(
                inside.top(66 * scale),
                say(title),
                TextStyle.bold(Math.rint(54 * scale), colour).centred()));
        parts.add(new Label(
                inside.bottom(38 * scale).moved(0, -2),
                detail,
                TextStyle.bold(Math.rint(29 * scale), palette.text()).centred()));
        dress(colour, glow, parts);
    }

    public void dress(Color colour, double glow, List<Node> sign) {
        curtain.setFill(Palette.deep(colour, 0.12 + glow));
        rays.setFill(glow > 0.5 ? colour.interpolate(Color.WHITE, 0.15) : Palette.deep(colour, 0.26 + glow));
        plaque.getChildren().setAll(sign);
    }

    /** A blank sign, ringed with bulbs. */
    public static List<Node> board(Box sign, Color colour, Palette palette) {
        Rectangle slab = sign.rounded(22, palette.night());
        slab.setStroke(colour);
        slab.setStrokeWidth(3);
        Rectangle bulbs = sign.inset(9).outline(15, Palette.IVORY, 5);
        bulbs.setStrokeLineCap(StrokeLineCap.ROUND);
        bulbs.getStrokeDashArray().addAll(0.01, 16.0);
        return List.of(slab, bulbs);
    }
}

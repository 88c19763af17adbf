package jackpottable.display.game;

import static jackpottable.display.widgets.ScreenWords.say;

import jackpottable.controller.game.Player;
import jackpottable.display.widgets.Badge;
import jackpottable.display.widgets.Box;
import jackpottable.display.widgets.Formats;
import jackpottable.display.widgets.Label;
import jackpottable.display.widgets.Palette;
import jackpottable.display.widgets.Sheet;
import jackpottable.display.widgets.TextStyle;
import java.util.List;
import java.util.Optional;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.paint.Color;
import javafx.scene.shape.Circle;
import javafx.scene.shape.Polygon;
import javafx.scene.shape.Rectangle;

/** One player's card: badge, name and score, and where there is room a rack that shows it and the chance of winning. */
public final class ScoreCard {
    public enum Standing {
        WAITING,
        ON_TURN,
        OUT,
        LEFT
    }

    public enum Mark {
        NONE,
        LEADER,
        NEAR_WIN,
        IN_DANGER
    }

    /** Across and down for each corner, as shares of its box. */
    private static final double[] CROWN = {0.14, 0.8, 0.02, 0.24, 0.3, 0.48, 0.5, 0.1, 0.7, 0.48, 0.98, 0.24, 0.86, 0.8
    };

    private final Palette palette;
    private final Color colour;
    private final Rectangle card;
    private final Box scoreBox;
    private final Node badge;
    private final Node crown;
    private final Node alarm;
    private final Label name;
    private final Label score;
    private final Optional<Label> chance;
    private final boolean chanceInWords;
    private final Optional<Rack> rack;
    private int scoreShown = -1;
    private Standing standingShown = Standing.WAITING;
    private String chanceShown = "";
    private Mark markShown = Mark.NONE;

    ScoreCard(Sheet sheet, Box box, Player player, int fullRack) {
        palette = sheet.palette();
        colour = palette.of(player);
        card = sheet.add(box.inset(0.5).rounded(Math.min(Sheet.CORNER, box.shortSide() / 5), palette.panel()));
        ScoreCardLayout layout =
                ScoreCardLayout.of(box, sheet.host().snapshot().house().play().odds());
        scoreBox = layout.score();
        badge = sheet.add(new Badge(layout.badge(), player, sheet));
        double side = layout.badge().shortSide();
        Box perch = Box.around(
                layout.badge().centreX() - side * 0.2, layout.badge().centreY() - side * 0.52, side * 0.8, side * 0.8);
        crown = sheet.add(crown(perch));
        alarm = sheet.add(alarm(perch.inset(side * 0.1).moved(-side * 0.1, side * 0.1)));
        name = sheet.text(layout.name(), Formats.name(player), TextStyle.bold(layout.nameSize(), palette.text()));
        score = sheet.text(
                layout.score(), "", TextStyle.bold(60, palette.text()).flushRight());
        chance = layout.chance().map(place -> sheet.text(place, "", TextStyle.plain(15, palette.muted())));
        chanceInWords = layout.chance().filter(place -> place.width() >= 76).isPresent();
        rack = layout.rack().map(place -> new Rack(sheet, place, colour, fullRack));
    }

    private Node crown(Box box) {
        Polygon shape = new Polygon();
        for (int point = 0; point < CROWN.length; point += 2) {
            shape.getPoints().addAll(box.x() + CROWN[point] * box.width(), box.y() + CROWN[point + 1] * box.height());
        }
        shape.setFill(palette.accent());
        shape.setStroke(palette.night());
        shape.setRotate(-22);
        shape.setVisible(false);
        return shape;
    }

    private Node alarm(Box box) {
        Circle disc = new Circle(box.centreX(), box.centreY(), box.width() / 2, Palette.IVORY);
        disc.setStroke(palette.night());
        Box stroke = box.centre(box.width() * 0.18, box.height() * 0.66);
        Color ink = Palette.deep(Palette.DANGER, 0.8);
        Group sign = new Group(
                disc,
                stroke.top(stroke.height() * 0.62).rounded(1, ink),
                stroke.bottom(stroke.width()).rounded(1, ink));
        sign.setVisible(false);
        return sign;
    }

    /** A crown or an exclamation mark on the badge, and the score in a colour to match. */
    public void mark(Mark mark) {
        if (mark == markShown) {
            return;
        }
        markShown = mark;
        crown.setVisible(mark == Mark.LEADER);
        alarm.setVisible(mark == Mark.IN_DANGER || mark == Mark.NEAR_WIN);
        score.setFill(
                switch (mark) {
                    case NONE -> palette.text();
                    case LEADER, NEAR_WIN -> palette.accent();
                    case IN_DANGER -> Palette.DANGER;
                });
    }

    public Box scoreBox() {
        return scoreBox;
    }

    /** {@code percent} is the chance of winning, or empty. It costs nothing to show the same again. */
    public void show(int points, Standing standing, String percent) {
        if (!percent.equals(chanceShown)) {
            chanceShown = percent;
            chance.ifPresent(
                    label -> label.show(chanceInWords && !percent.isEmpty() ? say(PlayText.TO_WIN, percent) : percent));
        }
        if (points == scoreShown && standing == standingShown) {
            return;
        }
        scoreShown = points;
        standingShown = standing;
        boolean onTurn = standing == Standing.ON_TURN;
        boolean gone = standing == Standing.OUT || standing == Standing.LEFT;
        score.show(
                switch (standing) {
                    case WAITING, ON_TURN -> String.valueOf(points);
                    case OUT -> say(PlayText.OUT);
                    case LEFT -> say(PlayText.LEFT);
                });
        rack.ifPresent(shown -> shown.hold(gone ? 0 : points));
        card.setFill(onTurn ? palette.tinted(colour, 0.3) : gone ? palette.night() : palette.panel());
        card.setStroke(onTurn ? colour : palette.line());
        card.setStrokeWidth(onTurn ? 3 : 1);
        for (Node part : List.of(badge, name, score)) {
            part.setOpacity(gone ? 0.45 : 1);
        }
    }

    /** Points that are not safe yet. */
    public void showStake(int points) {
        rack.ifPresent(shown -> shown.reach(scoreShown, scoreShown + points));
    }
}

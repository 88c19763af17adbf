package jackpottable.display.testing;

import jackpottable.controller.text.Language;
import jackpottable.display.widgets.ScreenWords;
import jackpottable.display.widgets.TouchArea;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import javafx.geometry.BoundingBox;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.layout.Region;
import javafx.scene.text.Text;

/** Looks for text that is cut short, tiny, overlapping or untranslated, for targets too small for a finger, and for things off screen. */
record LayoutAudit(Region screen, Collection<String> names) {
    private static final double SMALLEST_TEXT = 11;
    private static final double SLACK = 0.6;

    List<String> problems() {
        List<String> problems = new ArrayList<>();
        List<Text> texts = Visible.in(screen, Text.class);
        List<TouchArea> targets = Visible.in(screen, TouchArea.class);
        for (Text text : texts) {
            String full = Visible.wording(text);
            if (ellipses(text.getText()) > ellipses(full) && names.stream().noneMatch(full::contains)) {
                problems.add("cut short: " + full);
            }
            if (!ScreenWords.language().equals(Language.ENGLISH)
                    && Interpreter.ofScreen().isLeftInEnglish(full)) {
                problems.add("left in English: " + full);
            }
            if (text.getFont().getSize() < SMALLEST_TEXT) {
                problems.add("too small to read: " + full);
            }
        }
        for (TouchArea target : targets) {
            if (Math.min(target.getWidth(), target.getHeight()) < TouchArea.MIN_SIZE - SLACK) {
                problems.add("too small to touch: %s, %.0f×%.0f"
                        .formatted(Visible.wording(target), target.getWidth(), target.getHeight()));
            }
        }
        checkPlaces(texts, problems);
        checkPlaces(targets, problems);
        return problems;
    }

    private static long ellipses(String text) {
        return text.chars().filter(letter -> letter == '…').count();
    }

    private void checkPlaces(List<? extends Node> nodes, List<String> problems) {
        List<Bounds> places = nodes.stream().map(LayoutAudit::place).toList();
        for (int one = 0; one < nodes.size(); one++) {
            if (!screen.getLayoutBounds().contains(places.get(one))) {
                problems.add("off screen: " + Visible.wording(nodes.get(one)));
            }
            for (int other = 0; other < one; other++) {
                if (places.get(one).intersects(places.get(other))) {
                    problems.add("overlap: " + Visible.wording(nodes.get(one)) + " and "
                            + Visible.wording(nodes.get(other)));
                }
            }
        }
    }

    /** A line of text has some air above and below its letters, which neighbours may share. */
    private static Bounds place(Node node) {
        Bounds all = node.getLayoutBounds();
        double air = node instanceof Text text ? text.getFont().getSize() * 0.15 : SLACK;
        return node.localToScene(new BoundingBox(
                all.getMinX() + SLACK,
                all.getMinY() + air,
                Math.max(0, all.getWidth() - 2 * SLACK),
                all.getHeight() - 2 * air));
    }
}

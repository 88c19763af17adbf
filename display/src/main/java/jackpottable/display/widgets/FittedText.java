package jackpottable.display.widgets;

import java.text.BreakIterator;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** A text broken into lines, at the largest size at which it fits a box. */
record FittedText(List<String> lines, double size) {
    private static final double SMALLEST = 12;
    private static final double MOST_SHRINKAGE = 0.5;
    private static final String ELLIPSIS = "…";

    static FittedText of(String text, TextStyle type, Box box) {
        double largest = Math.max(1, Math.min(type.size(), Math.floor(box.height() / Typeface.LINE)));
        double smallest = Math.min(largest, Math.max(SMALLEST, Math.ceil(largest * MOST_SHRINKAGE)));
        for (double size = largest; ; size = Math.max(smallest, size - 1)) {
            int room = Math.clamp((int) (box.height() / (size * Typeface.LINE)), 1, type.maxLines());
            FittedText fitting = new FittedText(wrap(text, type.face(), size, box.width(), room), size);
            if (fitting.width(type.face()) <= box.width()) {
                return fitting;
            }
            if (size <= smallest) {
                return fitting.cutTo(type.face(), box.width());
            }
        }
    }

    double width(Typeface face) {
        double widest = 0;
        for (String line : lines) {
            widest = Math.max(widest, face.width(line, size));
        }
        return widest;
    }

    /** The last line that there is room for takes all that remains. */
    private static List<String> wrap(String text, Typeface face, double size, double width, int room) {
        List<String> lines = new ArrayList<>();
        String rest = text;
        while (lines.size() < room - 1) {
            int end = lineEnd(rest, face, size, width);
            if (end == rest.length()) {
                break;
            }
            lines.add(rest.substring(0, end).stripTrailing());
            rest = rest.substring(end);
        }
        lines.add(rest.replace('\n', ' '));
        return lines;
    }

    /** The last place where the language allows a break and the line still fits; failing that, the first. */
    private static int lineEnd(String text, Typeface face, double size, double width) {
        BreakIterator breaks =
                BreakIterator.getLineInstance(ScreenWords.language().locale());
        breaks.setText(text);
        int end = 0;
        for (int next = breaks.next(); next != BreakIterator.DONE; next = breaks.next()) {
            // The JDK takes the apostrophe of "c’est" for a closing quotation mark, and would break after it.
            if (next < text.length() && text.charAt(next - 1) == '’') {
                continue;
            }
            if (end > 0 && face.width(text.substring(0, next).stripTrailing(), size) > width) {
                break;
            }
            end = next;
            if (text.charAt(end - 1) == '\n') {
                break;
            }
        }
        return end;
    }

    private FittedText cutTo(Typeface face, double width) {
        return new FittedText(
                lines.stream().map(line -> cut(line, face, size, width)).toList(), size);
    }

    static String cut(String line, Typeface face, double size, double width) {
        if (face.width(line, size) <= width) {
            return line;
        }
        BreakIterator letters = BreakIterator.getCharacterInstance(Locale.ROOT);
        letters.setText(line);
        int end = letters.last();
        while (end > 0 && face.width(line.substring(0, end) + ELLIPSIS, size) > width) {
            end = letters.previous();
        }
        return line.substring(0, end).stripTrailing() + ELLIPSIS;
    }
}

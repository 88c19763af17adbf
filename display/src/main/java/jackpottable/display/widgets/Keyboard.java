package jackpottable.display.widgets;

import static jackpottable.display.widgets.ScreenWords.say;

import jackpottable.controller.text.Names;
import jackpottable.controller.text.Refusal;
import java.util.Iterator;
import java.util.List;
import java.util.function.Consumer;

/** A page for typing a name. If {@code done} throws a {@link Refusal}, that is shown and the typing goes on. */
public final class Keyboard implements Page {
    private static final double KEY_GAP = 5;
    private static final double ROW = 62;

    private final String prompt;
    private final int maxLength;
    private final Consumer<String> done;
    private List<String> suggestions = List.of();
    private String text;
    private KeyLayer alphabet = KeyLayer.LATIN;
    private KeyLayer layer = alphabet;
    private boolean shiftFlipped;

    public Keyboard(String prompt, String initial, int maxLength, Consumer<String> done) {
        this.prompt = prompt;
        this.text = initial;
        this.maxLength = maxLength;
        this.done = done;
    }

    /** Offers those of the names that start with what has been typed, each to be taken with one touch. */
    public Keyboard suggesting(List<String> names) {
        suggestions = List.copyOf(names);
        return this;
    }

    @Override
    public void draw(Sheet sheet) {
        Box page = sheet.bounds();
        Box bar = page.top(ROW);
        Button.icon(Icon.BACK, say(KitText.BACK)).draw(sheet, bar.left(TouchArea.MIN_SIZE), sheet.host()::close);
        drawField(sheet, bar.afterLeft(TouchArea.MIN_SIZE));
        List<String> rows = layer.rows(sheet.portrait());
        Box keys = page.bottom((rows.size() + 1) * (ROW + KEY_GAP + (sheet.portrait() ? 8 : 4)));
        List<Box> lines = keys.grid(1, rows.size() + 1, KEY_GAP);
        for (int row = 0; row < rows.size(); row++) {
            drawKeys(sheet, lines.get(row), rows.get(row), row == rows.size() - 1);
        }
        drawBottomRow(sheet, lines.getLast());
        drawSuggestions(sheet, page.belowTop(ROW).aboveBottom(keys.height()));
    }

    private void drawField(Sheet sheet, Box field) {
        Palette palette = sheet.palette();
        sheet.fill(field, palette.night()).setStroke(palette.accent());
        Box inside = field.inset(18, 6);
        Label typed = sheet.text(inside, text, TextStyle.bold(30, palette.text()));
        double caret = inside.x() + typed.getLayoutBounds().getWidth() + 2;
        sheet.fill(new Box(caret, inside.y() + 8, 2.5, inside.height() - 16), palette.accent());
        if (text.isEmpty()) {
            sheet.text(inside.afterLeft(4), prompt, TextStyle.plain(24, palette.muted()));
        }
    }

    private void drawSuggestions(Sheet sheet, Box room) {
        Iterator<String> matches = suggestions.stream()
                .filter(name -> Names.withoutAccents(name).startsWith(Names.withoutAccents(text)))
                .iterator();
        for (Box row : room.rowsOf(TouchArea.MIN_SIZE)) {
            for (Box cell : row.columns(sheet.portrait() ? 2 : 5)) {
                if (matches.hasNext()) {
                    String name = matches.next();
                    Button.of(name).quiet().draw(sheet, cell, () -> finish(sheet.host(), name));
                }
            }
        }
    }

    private void drawKeys(Sheet sheet, Box line, String letters, boolean last) {
        int columns = layer.columns(sheet.portrait());
        List<Box> cells = line.grid(columns, 1, KEY_GAP);
        double indent = (columns - letters.length()) * (cells.getFirst().width() + KEY_GAP) / 2;
        for (int index = 0; index < letters.length(); index++) {
            char letter = letters.charAt(index);
            String key = String.valueOf(capitals() ? Character.toUpperCase(letter) : letter);
            Button.of(key).draw(sheet, cells.get(index).moved(indent, 0), () -> type(sheet.host(), key));
        }
        if (last) {
            Button.icon(Icon.SHIFT, say(KitText.SHIFT))
                    .quiet()
                    .primaryIf(capitals())
                    .draw(sheet, cells.getFirst(), () -> shiftFlipped = !shiftFlipped);
            Button.icon(Icon.ERASE, say(KitText.ERASE))
                    .quiet()
                    .enabledIf(!text.isEmpty())
                    .draw(sheet, cells.getLast(), this::erase);
        }
    }

    private void drawBottomRow(Sheet sheet, Box line) {
        double key = sheet.portrait() ? 64 : 100;
        double switchesWidth = 3 * key + 2 * KEY_GAP;
        List<Box> switches = line.left(switchesWidth).grid(3, 1, KEY_GAP);
        KeyLayer figures = layer == alphabet ? KeyLayer.FIGURES : alphabet;
        KeyLayer accents = (layer == KeyLayer.FIGURES ? alphabet : layer).nextAccents();
        Button.of(figures.label()).quiet().draw(sheet, switches.get(0), () -> layer = figures);
        Button.of(accents.label()).quiet().draw(sheet, switches.get(1), () -> layer = accents);
        Button.of(alphabet.nextAlphabet().label()).quiet().draw(sheet, switches.get(2), () -> {
            alphabet = alphabet.nextAlphabet();
            layer = alphabet;
        });
        Box rest = line.afterLeft(switchesWidth);
        Button.of(say(KitText.SPACE)).draw(sheet, rest.beforeRight(2 * key), () -> type(sheet.host(), " "));
        Button.of(say(KitText.DONE))
                .primary()
                .with(Icon.CHECK)
                .draw(sheet, rest.right(2 * key), () -> finish(sheet.host(), text));
    }

    private boolean capitals() {
        return shiftFlipped != (text.isEmpty() || text.endsWith(" ") || text.endsWith("-"));
    }

    private void type(Host host, String key) {
        if (text.codePointCount(0, text.length()) >= maxLength) {
            host.toast(say(KitText.FULL, maxLength));
            return;
        }
        text = (text + key).stripLeading();
        shiftFlipped = false;
        if (layer != KeyLayer.FIGURES) {
            layer = alphabet;
        }
    }

    private void erase() {
        text = text.substring(0, text.offsetByCodePoints(text.length(), -1));
        shiftFlipped = false;
    }

    private void finish(Host host, String result) {
        done.accept(result.strip());
        host.close();
    }
}

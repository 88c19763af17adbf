package jackpottable.display.pages.owner;

import static jackpottable.display.widgets.ScreenWords.say;

import jackpottable.controller.text.Phrase;
import jackpottable.display.widgets.Box;
import jackpottable.display.widgets.Button;
import jackpottable.display.widgets.Icon;
import jackpottable.display.widgets.Page;
import jackpottable.display.widgets.Palette;
import jackpottable.display.widgets.Sheet;
import jackpottable.display.widgets.TextStyle;
import java.util.function.Supplier;

/** A way into one part of the menu, which says how that part stands. */
record Tile(Icon icon, String title, String summary, boolean alarming, Supplier<Page> page) {
    Tile(Icon icon, Phrase title, String summary, Supplier<Page> page) {
        this(icon, say(title), summary, false, page);
    }

    Tile alarmingIf(boolean trouble) {
        return new Tile(icon, title, summary, trouble, page);
    }

    void draw(Sheet sheet, Box box) {
        Palette palette = sheet.palette();
        Button.of("").paint(sheet, box);
        Box inside = box.centre(box.width() - 20, 64).moved(0, -2);
        Box heading = inside.top(42);
        sheet.add(icon.in(heading.left(28), alarming ? Palette.WARNING : palette.accent()));
        sheet.text(
                heading.afterLeft(28), title, TextStyle.bold(18, palette.text()).lines(2));
        TextStyle small = alarming ? TextStyle.bold(15, Palette.WARNING) : TextStyle.plain(15, palette.text());
        sheet.text(inside.bottom(20), summary, small).setOpacity(alarming ? 1 : 0.75);
        sheet.touch(box, title, () -> IdleLock.open(sheet.host(), page.get()));
    }
}

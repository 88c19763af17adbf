package jackpottable.display.pages.start;

import static jackpottable.display.widgets.ScreenWords.say;

import jackpottable.display.widgets.Box;
import jackpottable.display.widgets.Icon;
import jackpottable.display.widgets.Page;
import jackpottable.display.widgets.Pager;
import jackpottable.display.widgets.Palette;
import jackpottable.display.widgets.Sheet;
import jackpottable.display.widgets.TextStyle;
import jackpottable.display.widgets.TouchArea;

/** Each fault in full, with its remedy, for whoever switches the table on. */
final class WarningsPage implements Page {
    private final Pager pager = new Pager();

    @Override
    public void draw(Sheet sheet) {
        Box page = sheet.header(say(AttractText.WARNINGS), sheet.host()::close);
        Box keys = sheet.bounds().top(TouchArea.MIN_SIZE).right(Pager.WIDTH);
        pager.draw(sheet, sheet.host().snapshot().faults(), page.rows(2), keys, (fault, card) -> {
            sheet.panel(card);
            Box inside = card.inset(16, 10);
            sheet.add(Icon.WARNING.in(inside.left(32), Palette.WARNING));
            sheet.text(
                    inside.afterLeft(40),
                    say(fault.message()),
                    TextStyle.plain(19, sheet.palette().text()).lines(20));
        });
    }
}

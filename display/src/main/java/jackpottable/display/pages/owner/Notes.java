package jackpottable.display.pages.owner;

import static jackpottable.display.widgets.ScreenWords.say;

import jackpottable.controller.owner.menu.Remark;
import jackpottable.display.widgets.Box;
import jackpottable.display.widgets.Icon;
import jackpottable.display.widgets.Palette;
import jackpottable.display.widgets.Sheet;
import jackpottable.display.widgets.TextStyle;

/** The sentences that pages put between their controls. */
final class Notes {
    private Notes() {}

    static void hint(Sheet sheet, Box box, String text) {
        sheet.text(
                box.inset(6, 0),
                text,
                TextStyle.plain(17, sheet.palette().muted()).lines(4));
    }

    static void warn(Sheet sheet, Box box, String text) {
        Box inside = box.inset(6, 0);
        sheet.add(Icon.WARNING.in(inside.left(28), Palette.WARNING));
        sheet.text(
                inside.afterLeft(32), text, TextStyle.plain(17, Palette.WARNING).lines(4));
    }

    static void remark(Sheet sheet, Box box, Remark remark) {
        if (remark.warning()) {
            warn(sheet, box, say(remark.message()));
        } else {
            hint(sheet, box, say(remark.message()));
        }
    }

    /** Explains one thing that can be done, and returns the room for its key. */
    static Box card(Sheet sheet, Box card, Icon icon, String means) {
        Palette palette = sheet.palette();
        sheet.panel(card.inset(0.5));
        Box inside = card.inset(24);
        sheet.add(icon.in(inside.top(72), palette.accent()));
        sheet.text(
                inside.belowTop(72).aboveBottom(68),
                means,
                TextStyle.plain(20, palette.text()).centred().lines(5));
        return inside.bottom(68);
    }

    /** For a page that has nothing else to show. */
    static void announce(Sheet sheet, Box box, Icon icon, String headline, String advice) {
        Palette palette = sheet.palette();
        Box column = box.centre(Math.min(box.width() - 24, 600), 280);
        sheet.add(icon.in(column.top(72), palette.accent()));
        sheet.text(
                column.belowTop(72).top(52),
                headline,
                TextStyle.bold(30, palette.text()).centred());
        sheet.text(
                column.bottom(140),
                advice,
                TextStyle.plain(20, palette.muted()).centred().lines(6));
    }
}

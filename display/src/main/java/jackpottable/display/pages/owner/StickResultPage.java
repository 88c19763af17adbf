package jackpottable.display.pages.owner;

import static jackpottable.display.widgets.ScreenWords.say;

import jackpottable.controller.owner.UsbStick;
import jackpottable.controller.owner.menu.BackupPageText;
import jackpottable.display.widgets.Box;
import jackpottable.display.widgets.Button;
import jackpottable.display.widgets.Icon;
import jackpottable.display.widgets.Page;
import jackpottable.display.widgets.Palette;
import jackpottable.display.widgets.Sheet;
import jackpottable.display.widgets.TextStyle;

/** How a use of the stick ended, and whether it may be pulled out. */
record StickResultPage(Icon icon, String headline, String detail, UsbStick stick) implements Page {
    static final double ADVICE_HEIGHT = 52;

    @Override
    public void draw(Sheet sheet) {
        Box keys = drawAboveKeys(sheet);
        Button.of(say(BackupPageText.DONE)).primary().draw(sheet, keys.centre(260, keys.height()), sheet.host()::close);
    }

    /** Returns the room for a row of keys. */
    Box drawAboveKeys(Sheet sheet) {
        Palette palette = sheet.palette();
        Box bounds = sheet.bounds();
        Box column = bounds.centre(Math.min(bounds.width(), 700), Math.min(bounds.height(), 560));
        sheet.add(icon.in(column.top(60), icon == Icon.WARNING ? Palette.WARNING : palette.accent()));
        Box words = column.belowTop(60).aboveBottom(68);
        sheet.text(words.top(48), headline, TextStyle.bold(30, palette.text()).centred());
        Box card = words.belowTop(48).aboveBottom(ADVICE_HEIGHT);
        sheet.panel(card.inset(0.5));
        sheet.text(
                card.inset(16, 6),
                detail,
                TextStyle.plain(20, palette.text()).centred().lines(10));
        drawAdvice(sheet, words.bottom(ADVICE_HEIGHT), stick);
        return column.bottom(68);
    }

    static void drawAdvice(Sheet sheet, Box box, UsbStick stick) {
        stick.advice()
                .ifPresent(advice -> sheet.text(
                        box,
                        say(advice),
                        TextStyle.bold(20, sheet.palette().accent()).centred().lines(2)));
    }
}

package jackpottable.display.games.lottery;

import static jackpottable.display.widgets.ScreenWords.say;

import jackpottable.controller.games.lottery.LotterySettingText;
import jackpottable.controller.games.lottery.LotteryText;
import jackpottable.display.widgets.Box;
import jackpottable.display.widgets.Palette;
import jackpottable.display.widgets.Sheet;
import jackpottable.display.widgets.TextStyle;
import javafx.scene.shape.Rectangle;

/** One of the two ways to play, as a card to choose in set-up. */
record ModeCard(boolean companion, boolean chosen) {
    void draw(Sheet sheet, Box box, Runnable choose) {
        Palette palette = sheet.palette();
        String title = say(companion ? LotterySettingText.COMPANION : LotteryText.FULL);
        Rectangle card = sheet.fill(box.inset(1), chosen ? palette.raised() : palette.panel());
        card.setStroke(chosen ? palette.accent() : palette.line());
        card.setStrokeWidth(chosen ? 2.5 : 1);
        Box inside = box.inset(16, 12);
        sheet.group(() -> LotteryLessons.mode(companion).draw(sheet, inside.aboveBottom(100)))
                .setOpacity(chosen ? 1 : 0.6);
        sheet.text(
                inside.bottom(102).top(34),
                title,
                TextStyle.bold(25, chosen ? palette.accent() : palette.text()).centred());
        sheet.text(
                inside.bottom(66),
                say(companion ? LotterySettingText.COMPANION_WHY : LotteryText.FULL_WHY),
                TextStyle.plain(17, palette.text()).centred().lines(3));
        sheet.touch(box, title, choose);
    }
}

package jackpottable.display.pages.owner;

import static jackpottable.display.widgets.ScreenWords.say;

import jackpottable.controller.house.House;
import jackpottable.controller.house.Setting;
import jackpottable.display.widgets.Box;
import jackpottable.display.widgets.Button;
import jackpottable.display.widgets.Page;
import jackpottable.display.widgets.Sheet;
import java.util.Iterator;

/** The table's languages, each under its own name. */
final class LanguagePage implements Page {
    private static final double TALLEST_KEY = 110;
    private static final int MOST_ROWS = 5;

    @Override
    public void draw(Sheet sheet) {
        Setting.OneOf<House> setting = HouseChanges.settings(sheet.host()).language();
        Box body = sheet.header(say(setting.name()), sheet.host()::close);
        int count = setting.alternatives().size();
        int columns = Math.max(2, Math.ceilDiv(count, MOST_ROWS));
        int rows = Math.ceilDiv(count, columns);
        Iterator<Box> cells = body.top(Math.min(body.height(), rows * TALLEST_KEY))
                .grid(columns, rows, Box.GAP)
                .iterator();
        for (Setting.Alternative<House> language : setting.alternatives()) {
            Button.of(say(language.name()))
                    .primaryIf(language.chosen())
                    .draw(
                            sheet,
                            cells.next(),
                            () -> HouseChanges.controls(sheet).change().accept(language.result()));
        }
    }
}

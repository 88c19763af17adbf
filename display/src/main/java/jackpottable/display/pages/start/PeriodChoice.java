package jackpottable.display.pages.start;

import static jackpottable.display.widgets.ScreenWords.say;

import jackpottable.controller.storage.history.RecordPeriod;
import jackpottable.controller.storage.history.Records;
import jackpottable.controller.storage.history.Season;
import jackpottable.display.widgets.Box;
import jackpottable.display.widgets.Choice;
import jackpottable.display.widgets.Panel;
import jackpottable.display.widgets.Sheet;

/** The row of keys that chooses tonight, this week, the season or all time. */
final class PeriodChoice implements Panel {
    private RecordPeriod chosen;

    PeriodChoice(RecordPeriod first) {
        chosen = first;
    }

    RecordPeriod chosen() {
        return chosen;
    }

    @Override
    public void draw(Sheet sheet, Box box) {
        Records records = sheet.host().snapshot().records();
        new Choice<>(records.periods(), period -> name(period, records))
                .draw(sheet, box, chosen, period -> chosen = period);
    }

    private static String name(RecordPeriod period, Records records) {
        return switch (period) {
            case TONIGHT -> say(records.dateTrusted() ? BoardText.TONIGHT : BoardText.SINCE_POWER_ON);
            case WEEK -> say(BoardText.WEEK);
            case SEASON ->
                say(BoardText.SEASON, records.season().map(Season::number).orElse(1));
            case ALL_TIME -> say(BoardText.ALL_TIME);
        };
    }
}

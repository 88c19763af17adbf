package jackpottable.controller.owner.menu;

import jackpottable.controller.storage.history.Season;
import jackpottable.controller.text.Dates;
import jackpottable.controller.text.Message;
import java.util.Optional;

/** Puts the season into words. */
public final class Seasons {
    private Seasons() {}

    public static Message describe(Optional<Season> season) {
        return season.map(Seasons::underWay).orElseGet(RecordsText.NO_SEASON::with);
    }

    private static Message underWay(Season season) {
        return season.since()
                .map(day -> RecordsText.SEASON_SINCE.with(season.number(), Dates.DAY.of(day), season.games()))
                .orElseGet(() -> RecordsText.SEASON_UNDATED.with(season.number(), season.games()));
    }
}

package jackpottable.controller.storage.backup;

import jackpottable.controller.text.Dates;
import jackpottable.controller.text.Message;
import java.time.OffsetDateTime;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * What a backup holds, as the owner is told before a restore.
 *
 * @param taken in the house's time; empty if the date could not be trusted
 * @param games how many finished games its history has
 * @param lastGame when the last of them with a known date ended
 */
public record BackupSummary(
        String venue, Optional<OffsetDateTime> taken, long games, Optional<OffsetDateTime> lastGame) {
    private static final int LAST_YEAR = 999_999;

    /** A zip can say anything, and this is shown. */
    public BackupSummary {
        venue = ShownNames.of(venue);
        if (games < 0
                || Stream.concat(taken.stream(), lastGame.stream())
                        .anyMatch(time -> Math.abs(time.getYear()) > LAST_YEAR)) {
            throw new IllegalArgumentException("No table has that history");
        }
    }

    /** In whole sentences. */
    public Message describe() {
        return describe(Dates.ISO);
    }

    public Message describe(Dates dates) {
        Message when = taken.map(time -> BackupText.TAKEN.with(venue, dates.of(time)))
                .orElseGet(() -> BackupText.TAKEN_UNDATED.with(venue));
        Message what = lastGame.map(time -> BackupText.GAMES_UNTIL.with(games, dates.of(time)))
                .orElseGet(() -> BackupText.GAMES.with(games));
        return BackupText.TWO_SENTENCES.with(when, what);
    }
}

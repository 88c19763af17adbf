package jackpottable.display.game;

import jackpottable.controller.game.Options;
import jackpottable.display.widgets.Sheet;
import java.time.Duration;
import java.util.Optional;

/** A game that can be made shorter or longer, and can say how long it will be. A page keeps its own in a field. */
public interface QuickLengths<O extends Options> {
    O at(PlayLength length, O houseRules);

    /** How long half of such games take. Empty while that is being worked out; the page is then drawn again. */
    Optional<Duration> typical(Sheet sheet, O options, int players);

    /** As {@link #typical}, in whole minutes. */
    default Optional<Long> minutes(Sheet sheet, O options, int players) {
        return typical(sheet, options, players)
                .map(length -> Math.max(1, length.plusSeconds(30).toMinutes()));
    }
}

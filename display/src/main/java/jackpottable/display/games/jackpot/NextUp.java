package jackpottable.display.games.jackpot;

import jackpottable.controller.game.Player;
import jackpottable.controller.games.jackpot.JackpotText;
import jackpottable.display.game.TurnBanner;
import jackpottable.display.widgets.Box;
import jackpottable.display.widgets.Sheet;
import java.util.Optional;

/** Across the board, the name of a player whose roll was asked for before they had been called. */
final class NextUp {
    private final Sheet.Drawn<TurnBanner> plate;

    NextUp(Sheet sheet, Box board) {
        plate = sheet.grouped(() -> new TurnBanner(sheet, board.centre(board.width() - 36, 120)));
    }

    void show(Optional<Player> player) {
        plate.node().setVisible(player.isPresent());
        player.ifPresent(next -> plate.part().show(JackpotText.NEXT_UP, next));
    }
}

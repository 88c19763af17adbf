package jackpottable.simulator.script;

import com.fasterxml.jackson.databind.node.ObjectNode;
import jackpottable.controller.game.Action;
import jackpottable.controller.game.Chance;
import jackpottable.controller.game.GameId;
import jackpottable.controller.game.Games;
import jackpottable.controller.game.Options;
import jackpottable.controller.game.Player;
import jackpottable.controller.game.Setup;
import jackpottable.controller.table.MatchView;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** One game's part of the script language. A game that needs only the roll button has just its name to give. */
public interface GameScript {
    GameId game();

    /** Reads what is left of a {@code new} line, once the bots' level, who starts and the declared options are read. */
    default Setup setup(List<Player> players, LineOptions options, Options houseRules) {
        return new Setup(game(), players, houseRules);
    }

    /** How a {@code roll} line names the faces of one throw. */
    default String rollUsage() {
        return "roll 3 4";
    }

    /** Carries out a line that queues this game's next random results, such as its cards, and returns whether it was one. */
    default boolean queues(ScriptLine line, Games games, Chance chance) {
        return false;
    }

    /** What a line asks of the game under way; empty if its command is not one of this game's. */
    default Optional<Action> action(ScriptLine line, MatchView match) {
        Optional<Action> move = Optional.ofNullable(plainMoves().get(line.command()));
        move.ifPresent(_ -> line.as(line.command()));
        return move;
    }

    /** The moves that are one word, by that word. */
    default Map<String, Action> plainMoves() {
        return Map.of();
    }

    /** Adds the game's own fields to the show line, which already holds an object with a name for each player. */
    default void describe(MatchView match, ObjectNode shown) {}
}

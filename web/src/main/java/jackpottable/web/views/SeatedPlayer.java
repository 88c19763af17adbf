package jackpottable.web.views;

import jackpottable.controller.game.BadgeShape;
import jackpottable.controller.game.BadgeShapes;
import jackpottable.controller.game.GuestName;
import jackpottable.controller.game.Player;
import jackpottable.controller.shows.lights.PlayerColour;
import java.util.List;
import java.util.Optional;

/** A player, as the pages name and mark them. A page words {@code guestName} itself, so that all can share this. */
public record SeatedPlayer(
        String name, Optional<GuestName> guestName, PlayerColour colour, BadgeShape shape, boolean bot) {
    public static SeatedPlayer of(Player player, BadgeShapes shapes) {
        return new SeatedPlayer(player.name(), player.guestName(), player.colour(), shapes.of(player), player.bot());
    }

    static List<SeatedPlayer> all(List<Player> players, BadgeShapes shapes) {
        return players.stream().map(player -> of(player, shapes)).toList();
    }
}

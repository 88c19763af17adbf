package jackpottable.controller.table;

import jackpottable.controller.game.BotNames;
import jackpottable.controller.game.Player;
import jackpottable.controller.shows.lights.PlayerColour;
import jackpottable.controller.text.Names;
import jackpottable.hal.config.ButtonId;
import jackpottable.hal.time.Timebase;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Seats people who join by button. Each is a guest named after the colour of their place. */
final class Lobby {
    private static final long OPEN_FOR = 5 * Timebase.SECOND;
    private static final long ASKS_FOR = 20 * Timebase.SECOND;

    private Lobby() {}

    static Activity.Joining open(long now) {
        return new Activity.Joining(List.of(), now + OPEN_FOR);
    }

    /** With nobody in it, and open for long enough to choose between a game that waits and a new one. */
    static Activity.Joining asking(long now) {
        return new Activity.Joining(List.of(), now + ASKS_FOR);
    }

    /** Who this press would seat: a seat's own button takes that place, and the roll button the first free one. */
    static Optional<Player> newcomer(Activity.Joining joining, ButtonId button, int maxPlayers) {
        if (joining.players().size() >= maxPlayers) {
            return Optional.empty();
        }
        IntStream places =
                button instanceof ButtonId.Seat(int index) ? IntStream.of(index) : IntStream.range(0, maxPlayers);
        return places.mapToObj(place -> Player.guest(place).atButton(place))
                .filter(guest -> !joining.players().contains(guest))
                .findFirst();
    }

    /** Whether it is the button of a seat whose player has already joined. */
    static boolean isTaken(Activity.Joining joining, ButtonId button) {
        return button instanceof ButtonId.Seat(int index)
                && joining.players().stream().anyMatch(guest -> placeOf(guest) == index);
    }

    static Activity.Joining seat(Activity.Joining joining, Player newcomer, long now) {
        List<Player> players = Stream.concat(joining.players().stream(), Stream.of(newcomer))
                .sorted(Comparator.comparingInt(Lobby::placeOf))
                .toList();
        return new Activity.Joining(players, now + OPEN_FOR);
    }

    /** Someone who came alone gets a bot to play against. */
    static List<Player> withCompany(List<Player> players) {
        if (players.size() != 1) {
            return players;
        }
        Player guest = players.getFirst();
        return List.of(
                guest,
                new Player(
                        BotNames.firstFree(name -> Names.same(name, guest.name())),
                        PlayerColour.forSeat(List.of(PlayerColour.values()).indexOf(guest.colour()) + 1),
                        Player.Kind.EASY_BOT));
    }

    private static int placeOf(Player guest) {
        return guest.button().orElseThrow();
    }
}

package jackpottable.controller.game;

import jackpottable.controller.shows.lights.PlayerColour;
import jackpottable.controller.text.Names;
import jackpottable.controller.text.Refusal;
import jackpottable.controller.text.Sayable;
import jackpottable.controller.text.Verbatim;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * Who sits in a seat.
 *
 * @param name as it was accepted then: a stored name is not held to later rules
 * @param button the seat button that rolls for them, counted from 0; the table gives it as a game starts
 */
public record Player(PlayerId id, String name, PlayerColour colour, Kind kind, Optional<Integer> button) {
    public enum Kind {
        PERSON,
        /** Someone who gave no name, and goes by their colour. */
        GUEST,
        EASY_BOT,
        HARD_BOT;

        public boolean bot() {
            return this == EASY_BOT || this == HARD_BOT;
        }
    }

    /** With a name that was just typed. Throws a {@link Refusal} if it cannot be anybody's. */
    public Player(String name, PlayerColour colour, Kind kind) {
        this(PlayerId.firstCalled(name), Names.checked(name), colour, kind, Optional.empty());
    }

    /** Red, Blue and so on; from the ninth seat, Red 2. */
    public static Player guest(int seat) {
        PlayerColour colour = PlayerColour.forSeat(seat);
        int lap = seat / PlayerColour.values().length;
        return new Player(new GuestName(colour, lap + 1).stored(), colour, Kind.GUEST);
    }

    public static OptionalInt seatOf(PlayerId id, List<Player> players) {
        for (int seat = 0; seat < players.size(); seat++) {
            if (players.get(seat).id().equals(id)) {
                return OptionalInt.of(seat);
            }
        }
        return OptionalInt.empty();
    }

    public boolean bot() {
        return kind.bot();
    }

    /** Empty for anyone who has a name. */
    public Optional<GuestName> guestName() {
        return kind == Kind.GUEST ? GuestName.read(name) : Optional.empty();
    }

    /** The name as people are shown it. */
    public Sayable called() {
        return guestName().<Sayable>map(guest -> guest).orElseGet(() -> new Verbatim(name));
    }

    public Player with(PlayerId changed) {
        return new Player(changed, name, colour, kind, button);
    }

    public Player with(PlayerColour changed) {
        return new Player(id, name, changed, kind, button);
    }

    public Player atButton(int index) {
        return new Player(id, name, colour, kind, Optional.of(index));
    }

    /** The same seat, with that player's identity. */
    public Player knownAs(Player other) {
        return new Player(other.id, other.name, other.colour, other.kind, button);
    }

    public Player withoutButton() {
        return new Player(id, name, colour, kind, Optional.empty());
    }
}

package jackpottable.controller.storage.history;

import jackpottable.controller.game.GuestName;
import jackpottable.controller.game.Player;
import jackpottable.controller.text.Sayable;
import jackpottable.controller.text.Verbatim;
import java.util.List;
import java.util.Optional;

/** The best ten for each, best first. Bots never appear. */
public record Leaderboards(List<Place> wins, List<Place> jackpots, List<Place> comebacks) {
    public static final Leaderboards EMPTY = new Leaderboards(List.of(), List.of(), List.of());

    /** Those who gave no name are on tonight's boards, and have a {@code guestName}. */
    public record Place(String name, Optional<GuestName> guestName, int value) {
        public Place(String name, int value) {
            this(name, Optional.empty(), value);
        }

        public Place(Player player, int value) {
            this(player.name(), player.guestName(), value);
        }

        /** The name as people are shown it. */
        public Sayable called() {
            return guestName.<Sayable>map(guest -> guest).orElseGet(() -> new Verbatim(name));
        }
    }
}

package jackpottable.controller.table.shows;

import jackpottable.controller.game.Player;
import jackpottable.controller.shows.Show;
import jackpottable.controller.shows.lights.LampShapes;
import jackpottable.controller.shows.lights.Layer;
import jackpottable.controller.shows.lights.Look;
import jackpottable.controller.shows.lights.Rgb;
import jackpottable.controller.shows.sound.Pitch;
import jackpottable.controller.shows.sound.Tune;
import jackpottable.hal.leds.Frame;
import java.util.List;

/** Joining by button: each press lights a place in the new player's colour. */
public final class JoinShows {
    private static final int GREETING_MILLIS = 700;

    private JoinShows() {}

    /** The board fills with the newcomer's colour, to a note that rises with each seat. */
    public static Show greeting(Player player, int seated) {
        Pitch pitch = Pitch.C6.up((seated - 1) % 12);
        return new Show(
                GREETING_MILLIS,
                (frame, millis, look) -> {
                    double presence = 2 - 2.0 * millis / GREETING_MILLIS;
                    for (int lamp = 0; lamp < Frame.LAMPS; lamp++) {
                        frame.setLamp(lamp, Rgb.mix(frame.lamp(lamp), look.colour(player.colour()), presence));
                    }
                    return true;
                },
                Tune.compose().play(70, pitch).play(130, pitch.up(2)).tune());
    }

    /** A space for each player; once there are more than nine, a lamp for each. */
    public record Seated(List<Player> players) implements Layer {
        @Override
        public boolean paint(Frame frame, long millis, Look look) {
            if (players.isEmpty()) {
                frame.fillCell(Frame.CELLS / 2, Rgb.dim(look.sparkle(), Rgb.swell(millis, 1_000)));
                return true;
            }
            for (int seat = 0; seat < players.size(); seat++) {
                int colour = look.colour(players.get(seat).colour());
                if (players.size() <= Frame.CELLS) {
                    frame.fillCell(seat, colour);
                } else {
                    frame.setLamp(seat % Frame.LAMPS, colour);
                }
                LampShapes.rimSeat(frame, seat, players.size(), colour);
            }
            return false;
        }
    }
}

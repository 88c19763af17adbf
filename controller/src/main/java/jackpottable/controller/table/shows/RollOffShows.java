package jackpottable.controller.table.shows;

import jackpottable.controller.shows.Show;
import jackpottable.controller.shows.lights.LampShapes;
import jackpottable.controller.shows.lights.Layer;
import jackpottable.controller.shows.lights.Look;
import jackpottable.controller.shows.lights.PlayerColour;
import jackpottable.controller.shows.lights.Rgb;
import jackpottable.controller.shows.sound.Pitch;
import jackpottable.controller.shows.sound.Tune;
import jackpottable.hal.leds.Frame;

/** A roll-off on the lamps and the buzzer. */
public final class RollOffShows {
    private static final int LANDED_MILLIS = 1_600;

    private RollOffShows() {}

    /** Two lamps for each pip, in the roller's colour, to a note that is as high as the total. */
    public static Show landed(PlayerColour roller, int total) {
        Pitch pitch = Pitch.C6.up(total - 2);
        return new Show(
                LANDED_MILLIS,
                (frame, _, look) -> {
                    for (int lamp = 0; lamp < Frame.LAMPS; lamp++) {
                        frame.setLamp(lamp, lamp < 2 * total ? look.colour(roller) : Rgb.OFF);
                    }
                    return false;
                },
                Tune.compose().play(90, Pitch.C6).play(300, pitch).tune());
    }

    /** A die in the colour of whoever is to roll. */
    public record Waiting(PlayerColour roller) implements Layer {
        @Override
        public boolean paint(Frame frame, long millis, Look look) {
            frame.fillBoard(Rgb.OFF);
            frame.fillRim(look.colour(roller));
            LampShapes.pips(frame, 5, look.colour(roller));
            return false;
        }
    }
}

package jackpottable.controller.shows;

import static jackpottable.controller.shows.sound.Pitch.A6;
import static jackpottable.controller.shows.sound.Pitch.B6;
import static jackpottable.controller.shows.sound.Pitch.C7;
import static jackpottable.controller.shows.sound.Pitch.D7;
import static jackpottable.controller.shows.sound.Pitch.E7;
import static jackpottable.controller.shows.sound.Pitch.G6;

import jackpottable.controller.shows.lights.LampShapes;
import jackpottable.controller.shows.lights.Layer;
import jackpottable.controller.shows.lights.Look;
import jackpottable.controller.shows.lights.PlayerColour;
import jackpottable.controller.shows.lights.Rgb;
import jackpottable.controller.shows.sound.Tune;
import jackpottable.hal.leds.Frame;
import java.util.List;

/** The dice in the air: the board turns into a die in the roller's colour. It knows nothing of the result. */
public record Tumble(PlayerColour roller) implements Layer {
    public static final int MILLIS = 800;

    /** Each face melts into the next, slowly enough that no lamp flashes more than three times a second. */
    private static final int FACE_MILLIS = 180;

    private static final List<Integer> FACES = List.of(5, 2, 6, 1, 4, 3);
    private static final Tune RATTLE = Tune.compose()
            .play(45, C7, G6, D7, A6)
            .play(40, E7)
            .rest(30)
            .play(40, B6)
            .rest(50)
            .play(40, D7)
            .rest(75)
            .play(40, A6)
            .rest(105)
            .play(40, C7)
            .tune();

    public Show show() {
        return new Show(MILLIS, this, RATTLE);
    }

    @Override
    public boolean paint(Frame frame, long millis, Look look) {
        int colour = look.colour(roller);
        frame.fillBoard(Rgb.OFF);
        if (look.reducedMotion()) {
            LampShapes.pips(frame, 5, colour);
            return false;
        }
        long turn = millis / FACE_MILLIS;
        double melted = (double) (millis % FACE_MILLIS) / FACE_MILLIS;
        for (int cell = 0; cell < Frame.CELLS; cell++) {
            frame.fillCell(cell, Rgb.mix(pip(turn, cell, colour), pip(turn + 1, cell, colour), melted));
        }
        LampShapes.rimComet(frame, millis / 700.0, colour);
        return true;
    }

    private static int pip(long turn, int cell, int colour) {
        return LampShapes.hasPip(FACES.get((int) (turn % FACES.size())), cell) ? colour : Rgb.OFF;
    }
}

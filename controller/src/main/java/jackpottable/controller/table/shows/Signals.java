package jackpottable.controller.table.shows;

import static jackpottable.controller.shows.sound.Pitch.C5;
import static jackpottable.controller.shows.sound.Pitch.C6;
import static jackpottable.controller.shows.sound.Pitch.C7;
import static jackpottable.controller.shows.sound.Pitch.C8;
import static jackpottable.controller.shows.sound.Pitch.D7;
import static jackpottable.controller.shows.sound.Pitch.E6;
import static jackpottable.controller.shows.sound.Pitch.E7;
import static jackpottable.controller.shows.sound.Pitch.G5;
import static jackpottable.controller.shows.sound.Pitch.G6;
import static jackpottable.controller.shows.sound.Pitch.G7;

import jackpottable.controller.shows.Show;
import jackpottable.controller.shows.lights.LampShapes;
import jackpottable.controller.shows.lights.Layer;
import jackpottable.controller.shows.lights.Look;
import jackpottable.controller.shows.lights.PlayerColour;
import jackpottable.controller.shows.lights.Rgb;
import jackpottable.controller.shows.sound.Tune;
import jackpottable.hal.leds.Frame;

/** The table's short signals, which are the same in every game. */
public final class Signals {
    public static final Show PAUSE = heard(Tune.compose().play(90, G6, C6));
    public static final Show RESUME = heard(Tune.compose().play(90, C6, G6));
    public static final Show TICK = heard(Tune.compose().play(45, G5));
    public static final Show START = heard(Tune.compose().play(80, C6, E6, G6).play(160, C7));

    /** At an instant pace there is no tumble, and this alone answers a press. One lamp, so that it never strobes. */
    public static final Show BLINK = new Show(
            30,
            (frame, _, _) -> {
                frame.setLamp(Frame.LAMPS / 2, Rgb.WHITE);
                return true;
            },
            Tune.compose().play(45, C7).tune());

    /** A red hand sweeps twice round the board, to a clock's chime. */
    public static final Show LAST_MINUTE = new Show(
            1_800,
            (frame, millis, look) -> {
                LampShapes.comet(
                        frame, millis / (look.reducedMotion() ? 1_800.0 : 900.0), look.colour(PlayerColour.RED));
                return true;
            },
            Tune.compose().play(300, E7, C7, D7).play(600, G6).tune());

    public static final Show BUZZER_TEST = heard(Tune.compose().play(220, C5, G5, C6, G6, C7, G7, C8));

    private static final int THROB_MILLIS = 500;
    private static final int WALK_STEP_MILLIS = 250;
    private static final int WASH_MILLIS = 1_000;

    /** Each lamp alone in reading order, then everything in red, green and blue. */
    public static final Show LAMP_WALK =
            new Show(Frame.LAMPS * WALK_STEP_MILLIS + 3 * WASH_MILLIS, Signals::walk, Tune.SILENCE);

    private Signals() {}

    private static Show heard(Tune.Composer composer) {
        return new Show(0, Layer.CLEAR, composer.tune());
    }

    private static boolean walk(Frame frame, long millis, Look look) {
        frame.clear();
        long washed = millis - Frame.LAMPS * WALK_STEP_MILLIS;
        if (washed < 0) {
            frame.setLamp((int) (millis / WALK_STEP_MILLIS), Rgb.WHITE);
        } else {
            int primary = 0xFF0000 >> (8 * (int) (washed / WASH_MILLIS));
            frame.fillBoard(primary);
            frame.fillRim(primary);
        }
        return true;
    }

    /** One of the last ten seconds: a pip that rises, and whatever is alight throbs red. No lamp goes on or off. */
    public static Show lastSecond(int secondsLeft) {
        return new Show(
                THROB_MILLIS,
                Signals::throb,
                Tune.compose()
                        .play(secondsLeft <= 3 ? 220 : 90, G7.up(-secondsLeft))
                        .tune());
    }

    private static boolean throb(Frame frame, long millis, Look look) {
        double share = look.reducedMotion() ? 0 : 1.5 * Rgb.swell(millis, THROB_MILLIS);
        int red = look.colour(PlayerColour.RED);
        for (int lamp = 0; lamp < Frame.LAMPS; lamp++) {
            frame.setLamp(lamp, Rgb.mix(frame.lamp(lamp), Rgb.dim(red, Rgb.level(frame.lamp(lamp))), share));
        }
        for (int pixel = 0; pixel < frame.rimLength(); pixel++) {
            frame.setRim(pixel, Rgb.mix(frame.rim(pixel), red, share));
        }
        return true;
    }
}

package jackpottable.controller.table.shows;

import static jackpottable.controller.shows.sound.Pitch.C7;
import static jackpottable.controller.shows.sound.Pitch.E6;
import static jackpottable.controller.shows.sound.Pitch.G6;

import jackpottable.controller.shows.Show;
import jackpottable.controller.shows.lights.LampShapes;
import jackpottable.controller.shows.lights.Layer;
import jackpottable.controller.shows.lights.Look;
import jackpottable.controller.shows.lights.PlayerColour;
import jackpottable.controller.shows.lights.Rgb;
import jackpottable.controller.shows.sound.Tune;
import jackpottable.hal.leds.Frame;
import jackpottable.hal.time.Timebase;
import java.util.List;

/** An idle table: a still glow, and now and then a show that fades in over it. */
public final class AttractShows {
    /** The pause between shows, in which the table does no work. */
    public static final long REST = 12 * Timebase.SECOND;

    /** The middle lamp of each space. */
    public static final Layer GLOW = (frame, _, look) -> {
        for (int cell = 0; cell < Frame.CELLS; cell++) {
            frame.setLamp(cell, 1, Rgb.dim(look.treasure(), 0.55));
        }
        frame.fillRim(Rgb.dim(look.treasure(), 0.3));
        return false;
    };

    private static final int MILLIS = 8_000;
    private static final double FADE_MILLIS = 600;
    private static final List<PlayerColour> WHEEL = List.of(
            PlayerColour.RED,
            PlayerColour.ORANGE,
            PlayerColour.LIME,
            PlayerColour.GREEN,
            PlayerColour.CYAN,
            PlayerColour.BLUE,
            PlayerColour.PURPLE,
            PlayerColour.PINK);
    private static final Tune JINGLE =
            Tune.compose().play(140, G6, E6, G6).play(320, C7).tune();
    private static final List<Effect> EFFECTS =
            List.of(AttractShows::rainbow, AttractShows::ripples, AttractShows::embers, AttractShows::rain);

    private interface Effect {
        int colour(int lamp, long millis, Look look);
    }

    private AttractShows() {}

    /** The shows come round in turn. */
    public static Show episode(int number, boolean withSound) {
        Effect effect = EFFECTS.get(Math.floorMod(number, EFFECTS.size()));
        return new Show(
                MILLIS, (frame, millis, look) -> paint(effect, frame, millis, look), withSound ? JINGLE : Tune.SILENCE);
    }

    private static boolean paint(Effect effect, Frame frame, long millis, Look look) {
        double presence = Math.min(millis, MILLIS - millis) / FADE_MILLIS;
        long time = look.reducedMotion() ? millis / 6 : millis;
        for (int lamp = 0; lamp < Frame.LAMPS; lamp++) {
            frame.setLamp(lamp, Rgb.mix(frame.lamp(lamp), effect.colour(lamp, time, look), presence));
        }
        for (int pixel = 0; pixel < frame.rimLength(); pixel++) {
            int colour = wheel((double) pixel / frame.rimLength() - time / 4_000.0, look);
            frame.setRim(pixel, Rgb.mix(frame.rim(pixel), colour, presence));
        }
        return true;
    }

    private static int rainbow(int lamp, long millis, Look look) {
        double place = (LampShapes.across(lamp) + LampShapes.down(lamp)) / 2;
        double crest = Rgb.swell(millis - (long) (place * 1_400), 1_600);
        return Rgb.dim(wheel(place * 0.6 - millis / 4_000.0, look), look.onOff() ? crest : 0.6 + 0.4 * crest);
    }

    private static int ripples(int lamp, long millis, Look look) {
        long local = millis - (long) (LampShapes.outward(lamp) * 900);
        return Rgb.dim(wheel(Math.floorDiv(local, 1_300) * 0.375, look), Rgb.swell(local, 1_300));
    }

    private static int embers(int lamp, long millis, Look look) {
        double glow = LampShapes.twinkle(lamp, millis / 2);
        return Rgb.dim(Rgb.mix(look.treasure(), look.sparkle(), glow), glow * glow);
    }

    private static int rain(int lamp, long millis, Look look) {
        long column = Math.round(LampShapes.across(lamp) * 8);
        long local = millis + column * 611 - (long) (LampShapes.down(lamp) * 420);
        return Rgb.dim(wheel(column * 0.375, look), 1 - Math.floorMod(local, 1_500) / 650.0);
    }

    private static int wheel(double turns, Look look) {
        double place = (turns - Math.floor(turns)) * WHEEL.size();
        int from = (int) place;
        return Rgb.mix(
                look.colour(WHEEL.get(from % WHEEL.size())),
                look.colour(WHEEL.get((from + 1) % WHEEL.size())),
                place - from);
    }
}

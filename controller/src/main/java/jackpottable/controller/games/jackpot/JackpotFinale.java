package jackpottable.controller.games.jackpot;

import jackpottable.controller.shows.lights.LampShapes;
import jackpottable.controller.shows.lights.Layer;
import jackpottable.controller.shows.lights.Look;
import jackpottable.controller.shows.lights.PlayerColour;
import jackpottable.controller.shows.lights.Rgb;
import jackpottable.hal.leds.Frame;
import java.util.List;

/** The lamps once a 12's chips have landed: as many of them join in as the jackpot deserves. */
final class JackpotFinale implements Layer {
    private static final double FADE_MILLIS = 400;
    private static final int WAVE_MILLIS = 900;
    private static final List<PlayerColour> RAINBOW = List.of(
            PlayerColour.RED,
            PlayerColour.ORANGE,
            PlayerColour.LIME,
            PlayerColour.GREEN,
            PlayerColour.CYAN,
            PlayerColour.BLUE,
            PlayerColour.PURPLE,
            PlayerColour.PINK);

    private final JackpotSize size;
    private final int chips;
    private final boolean disaster;
    private final boolean houseRecord;
    private final PlayerColour roller;

    JackpotFinale(Roll roll, PlayerColour roller, boolean houseRecord) {
        this.size = roll.size();
        this.chips = roll.taken();
        this.disaster = roll.disaster();
        this.houseRecord = houseRecord;
        this.roller = roller;
    }

    @Override
    public boolean paint(Frame frame, long millis, Look look) {
        double life = (size.finaleMillis() - millis) / FADE_MILLIS;
        frame.clear();
        if (disaster) {
            sink(frame, millis, look);
        } else if (size == JackpotSize.EMPTY) {
            frame.fillCell(Frame.CELLS / 2, Rgb.dim(look.treasure(), 0.6 * life));
        } else {
            celebrate(frame, millis, life, look);
        }
        return true;
    }

    private void celebrate(Frame frame, long millis, double life, Look look) {
        boolean everyLamp = size.atLeast(JackpotSize.BIG) || houseRecord;
        for (int height = 0; height < (everyLamp ? Frame.LAMPS : chips); height++) {
            int lamp = LampShapes.gaugeLamp(height);
            frame.setLamp(lamp, Rgb.dim(colourOf(lamp, millis, look), life));
        }
        if (everyLamp || size == JackpotSize.MEDIUM) {
            frame.fillRim(Rgb.dim(look.treasure(), life));
        }
        if (everyLamp && !look.reducedMotion()) {
            LampShapes.rimComet(frame, millis / 550.0, look.colour(roller));
        }
    }

    /** Gold glitters; a full board sends out waves of it, and a house record waves of every colour. */
    private int colourOf(int lamp, long millis, Look look) {
        if (look.reducedMotion()) {
            return houseRecord ? look.colour(RAINBOW.get(lamp % RAINBOW.size())) : look.treasure();
        }
        if (!houseRecord && size != JackpotSize.FULL) {
            double glitter = LampShapes.twinkle(lamp, millis);
            return Rgb.dim(Rgb.mix(look.colour(roller), look.treasure(), glitter * 1.6), 0.3 + glitter);
        }
        long local = millis + WAVE_MILLIS / 2 - (long) (LampShapes.outward(lamp) * WAVE_MILLIS / 2);
        double crest = Rgb.swell(local, WAVE_MILLIS);
        int wave = houseRecord
                ? look.colour(RAINBOW.get((int) ((3 * (local / WAVE_MILLIS)) % RAINBOW.size())))
                : Rgb.mix(look.colour(roller), look.treasure(), 2 * crest);
        return Rgb.dim(wave, 0.35 + crest);
    }

    /** The unwanted chips stand in red, and sink. */
    private void sink(Frame frame, long millis, Look look) {
        double left = 1 - (double) millis / size.finaleMillis();
        int red = Rgb.dim(look.colour(PlayerColour.RED), look.reducedMotion() ? 2 * left : 1);
        LampShapes.gauge(frame, look.reducedMotion() ? chips : (int) Math.ceil(chips * left), red);
        frame.fillRim(Rgb.dim(red, left));
    }
}

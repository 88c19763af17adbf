package jackpottable.controller.shows.lights;

import jackpottable.hal.leds.Frame;

/** Shapes that many shows draw on the three by three board and on the rim. */
public final class LampShapes {
    /** The eight outer cells. */
    public static final int RING = 8;

    private static final int[] CLOCKWISE = {0, 1, 2, 5, 8, 7, 6, 3};
    /** A bit for each cell that holds a pip, for a blank face and faces 1 to 6. */
    private static final int[] PIPS = {
        0, 0b000_010_000, 0b001_000_100, 0b001_010_100, 0b101_000_101, 0b101_010_101, 0b101_101_101
    };

    private static final int SIDE = 3;
    private static final int LAMPS_PER_ROW = SIDE * Frame.LAMPS_PER_CELL;

    private LampShapes() {}

    /** The outer cell that many steps clockwise from the top left. */
    public static int ringCell(long steps) {
        return CLOCKWISE[Math.floorMod(steps, RING)];
    }

    /** The whole board as the face of a die. */
    public static void pips(Frame frame, int face, int colour) {
        for (int cell = 0; cell < Frame.CELLS; cell++) {
            if (hasPip(face, cell)) {
                frame.fillCell(cell, colour);
            }
        }
    }

    public static boolean hasPip(int face, int cell) {
        return (PIPS[face] & (1 << cell)) != 0;
    }

    /** A bright head with a fading tail, running round the outer cells and the rim. */
    public static void comet(Frame frame, double laps, int colour) {
        for (int step = 0; step < RING; step++) {
            int cell = ringCell(step);
            for (int chip = 0; chip < Frame.LAMPS_PER_CELL; chip++) {
                int lamp = cell * Frame.LAMPS_PER_CELL + chip;
                frame.setLamp(lamp, Rgb.mix(frame.lamp(lamp), colour, tail(laps - (double) step / RING)));
            }
        }
        rimComet(frame, laps, colour);
    }

    public static void rimComet(Frame frame, double laps, int colour) {
        for (int pixel = 0; pixel < frame.rimLength(); pixel++) {
            frame.setRim(pixel, Rgb.mix(frame.rim(pixel), colour, tail(laps - (double) pixel / frame.rimLength())));
        }
    }

    /** That many lamps, rising from the bottom row like a drink in a glass. */
    public static void gauge(Frame frame, int lamps, int colour) {
        for (int i = 0; i < Math.min(lamps, Frame.LAMPS); i++) {
            frame.setLamp(gaugeLamp(i), colour);
        }
    }

    /** The lamp at that height of a gauge. The same sum leads back from a lamp to its height. */
    public static int gaugeLamp(int height) {
        return (SIDE - 1 - height / LAMPS_PER_ROW) * LAMPS_PER_ROW + height % LAMPS_PER_ROW;
    }

    /** One seat's share of the rim, which starts at the first seat and runs clockwise. */
    public static void rimSeat(Frame frame, int seat, int seats, int colour) {
        int first = seat * frame.rimLength() / seats;
        int end = Math.min(frame.rimLength(), Math.max(first + 1, (seat + 1) * frame.rimLength() / seats));
        for (int pixel = first; pixel < end; pixel++) {
            frame.setRim(pixel, colour);
        }
    }

    public static void dimBoard(Frame frame, double level) {
        for (int lamp = 0; lamp < Frame.LAMPS; lamp++) {
            frame.setLamp(lamp, Rgb.dim(frame.lamp(lamp), level));
        }
    }

    /** From 0 at the left edge to 1 at the right. */
    public static double across(int lamp) {
        return (double) (lamp % LAMPS_PER_ROW) / (LAMPS_PER_ROW - 1);
    }

    /** From 0 at the top row to 1 at the bottom. */
    public static double down(int lamp) {
        int row = lamp / LAMPS_PER_ROW;
        return (double) row / (SIDE - 1);
    }

    /** From 0 at the middle lamp to 1 at a corner. */
    public static double outward(int lamp) {
        return Math.hypot(across(lamp) - 0.5, down(lamp) - 0.5) * Math.sqrt(2);
    }

    /** A slow twinkle from 0 to 1, with its own rhythm for each lamp. */
    public static double twinkle(int lamp, long millis) {
        return Rgb.swell(millis + lamp * 7_919L, 520 + (lamp * 137) % 380);
    }

    private static double tail(double lapsBehind) {
        double behind = lapsBehind - Math.floor(lapsBehind);
        double glow = Math.max(0, 1 - behind * 2.2);
        double dawn = Math.max(0, 1 - (1 - behind) * RING);
        return Math.max(glow, dawn);
    }
}

package jackpottable.controller.table.shows;

import jackpottable.controller.shows.lights.LampShapes;
import jackpottable.controller.shows.lights.Layer;
import jackpottable.controller.shows.lights.Look;
import jackpottable.controller.shows.lights.Rgb;
import jackpottable.hal.leds.Frame;

/** A countdown: a position's lamps go out one by one, from the top. They all stay for a moment first, to be read. */
public record DrainingLights(Layer position, int millis) implements Layer {
    private static final double DRAINING_SHARE = 0.8;

    @Override
    public boolean paint(Frame frame, long at, Look look) {
        position.paint(frame, at, look);
        int height = Frame.LAMPS;
        while (height > 0 && frame.lamp(LampShapes.gaugeLamp(height - 1)) == Rgb.OFF) {
            height--;
        }
        double left = Math.clamp((millis - at) / (DRAINING_SHARE * millis), 0, 1);
        for (int above = (int) Math.ceil(left * height); above < height; above++) {
            frame.setLamp(LampShapes.gaugeLamp(above), Rgb.OFF);
        }
        return true;
    }
}

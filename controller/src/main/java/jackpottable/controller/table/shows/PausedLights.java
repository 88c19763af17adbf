package jackpottable.controller.table.shows;

import jackpottable.controller.shows.lights.LampShapes;
import jackpottable.controller.shows.lights.Layer;
import jackpottable.controller.shows.lights.Look;
import jackpottable.hal.leds.Frame;

/** A paused game keeps its board, still and a little dimmer. */
public record PausedLights(Layer board) implements Layer {
    @Override
    public boolean paint(Frame frame, long millis, Look look) {
        board.paint(frame, Integer.MAX_VALUE, look);
        if (!look.onOff()) {
            LampShapes.dimBoard(frame, 0.6);
        }
        return false;
    }
}

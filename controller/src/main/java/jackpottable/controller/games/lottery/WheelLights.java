package jackpottable.controller.games.lottery;

import jackpottable.controller.games.lottery.rules.PrizeCard;
import jackpottable.controller.games.lottery.rules.Token;
import jackpottable.controller.shows.Show;
import jackpottable.controller.shows.lights.LampShapes;
import jackpottable.controller.shows.lights.Layer;
import jackpottable.controller.shows.lights.Look;
import jackpottable.controller.shows.lights.Rgb;
import jackpottable.controller.shows.sound.Pitch;
import jackpottable.controller.shows.sound.Tune;
import jackpottable.hal.leds.Frame;
import java.util.List;

/** The wheel on the lamps. The middle space counts the prizes, and a token drawn earlier keeps its middle lamp. */
record WheelLights(Wheel wheel, List<Token> drawn) {
    private static final double WAITING_LEVEL = 0.22;
    private static final double STILL_LEVEL = 0.6;
    /** Under half, so that lamps with no dimming show the head alone. */
    private static final double TAIL_LEVEL = 0.35;

    private static final int MIDDLE_LAMP = 1;

    static WheelLights after(List<Token> drawn) {
        return new WheelLights(Wheel.without(drawn), drawn);
    }

    void waiting(Frame frame, Look look) {
        paint(frame, WAITING_LEVEL, look);
    }

    private void paint(Frame frame, double level, Look look) {
        frame.clear();
        for (int stop = 0; stop < wheel.stops().size(); stop++) {
            frame.fillCell(Wheel.cell(wheel.stop(stop)), Rgb.dim(look.sparkle(), level));
        }
        for (int earlier = 0; earlier < drawn.size(); earlier++) {
            frame.setLamp(Wheel.cell(drawn.get(earlier)), MIDDLE_LAMP, look.treasure());
        }
        for (int prize = 0; prize < Math.min(drawn.size() + 1, PrizeCard.PRIZES); prize++) {
            frame.setLamp(Wheel.MIDDLE, prize, look.treasure());
        }
    }

    /** With reduced motion nothing runs round: every space that could win is lit until one has. */
    void chasing(Frame frame, Token head, Look look) {
        paint(frame, look.reducedMotion() ? STILL_LEVEL : 0, look);
        if (look.reducedMotion()) {
            return;
        }
        int place = wheel.stops().indexOf(head);
        frame.fillCell(Wheel.cell(wheel.stop(place - 1L)), Rgb.dim(look.sparkle(), TAIL_LEVEL));
        frame.fillCell(Wheel.cell(head), look.sparkle());
        LampShapes.rimComet(frame, (double) place / wheel.stops().size(), look.sparkle());
    }

    /** The chase at full speed, with a tick for each step that climbs the scale. */
    Show spin() {
        Tune.Composer tune = Tune.compose();
        for (int step = 0; step < wheel.spinSteps(); step++) {
            tune.at(step * Wheel.STEP_MILLIS).play(60, Pitch.C5.up(step / 2));
        }
        Layer lights = (frame, millis, look) -> {
            chasing(frame, wheel.spinning(millis), look);
            return !look.reducedMotion();
        };
        return new Show(wheel.spinSteps() * Wheel.STEP_MILLIS, lights, tune.tune());
    }
}

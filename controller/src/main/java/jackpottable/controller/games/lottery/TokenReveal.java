package jackpottable.controller.games.lottery;

import jackpottable.controller.game.Player;
import jackpottable.controller.games.lottery.rules.Round;
import jackpottable.controller.shows.Show;
import jackpottable.controller.shows.lights.LampShapes;
import jackpottable.controller.shows.lights.Layer;
import jackpottable.controller.shows.lights.Look;
import jackpottable.controller.shows.lights.Rgb;
import jackpottable.controller.shows.sound.Pitch;
import jackpottable.controller.shows.sound.Tune;
import jackpottable.hal.leds.Frame;
import java.util.List;

/** A token's reveal on the lamps and the buzzer. Each winning die lights one more lamp, in its owner's colour. */
final class TokenReveal implements Layer {
    private static final double GLINT_MILLIS = 300;

    private final List<Player> players;
    private final DrawTimeline timeline;
    private final List<DrawTimeline.Payout> payouts;
    private final WheelLights wheel;

    TokenReveal(List<Player> players, Round round) {
        this.players = players;
        timeline = new DrawTimeline(round);
        payouts = timeline.payouts();
        wheel = WheelLights.after(round.tokens().subList(0, round.tokens().size() - 1));
    }

    Show show() {
        return new Show(timeline.millis(), this, tune());
    }

    @Override
    public boolean paint(Frame frame, long millis, Look look) {
        if (millis < timeline.landsAt()) {
            wheel.chasing(frame, timeline.chasing(millis), look);
            return true;
        }
        int cell = Wheel.cell(timeline.token());
        int landed = payouts.isEmpty() ? look.sparkle() : look.treasure();
        frame.clear();
        frame.fillCell(cell, Rgb.mix(Rgb.WHITE, landed, (millis - timeline.landsAt()) / GLINT_MILLIS));
        for (int paid = 0; paid < payouts.size() && millis >= payouts.get(paid).at(); paid++) {
            DrawTimeline.Payout payout = payouts.get(paid);
            int owner = look.colour(players.get(payout.seat()).colour());
            int lamp = paid < cell * Frame.LAMPS_PER_CELL ? paid : paid + Frame.LAMPS_PER_CELL;
            frame.setLamp(lamp, Rgb.mix(Rgb.WHITE, owner, (millis - payout.at()) / GLINT_MILLIS));
            LampShapes.rimSeat(frame, payout.seat(), players.size(), owner);
        }
        return true;
    }

    private Tune tune() {
        Tune.Composer tune = Tune.compose();
        Pitch reached = Pitch.C5.up(timeline.wheel().spinSteps() / 2);
        for (int step = 0; step < timeline.steps(); step++) {
            tune.at(timeline.stepAt(step)).play(70, reached.up(step * 2 / 3));
        }
        tune.at(timeline.landsAt());
        if (payouts.isEmpty()) {
            return tune.play(220, Pitch.G5, Pitch.F5, Pitch.E5)
                    .play(520, Pitch.C5)
                    .tune();
        }
        tune.play(100, Pitch.C7, Pitch.E7, Pitch.G7).play(420, Pitch.C8);
        for (int paid = 0; paid < payouts.size(); paid++) {
            Pitch coin = Pitch.E6.up(paid / 2);
            tune.at(payouts.get(paid).at()).play(70, coin).play(170, coin.up(3));
        }
        return tune.tune();
    }
}

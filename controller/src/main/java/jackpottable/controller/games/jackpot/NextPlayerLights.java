package jackpottable.controller.games.jackpot;

import jackpottable.controller.game.Player;
import jackpottable.controller.games.jackpot.rules.Jackpot;
import jackpottable.controller.shows.Show;
import jackpottable.controller.shows.lights.LampShapes;
import jackpottable.controller.shows.lights.Layer;
import jackpottable.controller.shows.lights.Look;
import jackpottable.controller.shows.lights.PlayerColour;
import jackpottable.controller.shows.lights.Rgb;
import jackpottable.controller.shows.sound.Tune;
import jackpottable.hal.leds.Frame;
import java.util.List;

/** Calls the next player: their purse rises up the board in their colour, a lamp for each chip up to 27. The leader's is topped with gold. */
final class NextPlayerLights implements Layer {
    private static final double RISE_MILLIS = 250;
    private static final double FADE_MILLIS = 150;

    private final BoardLights board;
    private final PlayerColour colour;
    private final int lamps;
    private final boolean leads;

    NextPlayerLights(Jackpot game, List<Player> players) {
        this.board = new BoardLights(game, players);
        this.colour = players.get(game.turn()).colour();
        this.lamps = Math.min(game.chips(game.turn()), Frame.LAMPS);
        this.leads = SeatMark.of(game, game.turn()) == SeatMark.LEADER;
    }

    Show show() {
        return new Show(RollTimeline.HAND_OVER_MILLIS, this, Tune.SILENCE);
    }

    @Override
    public boolean paint(Frame frame, long millis, Look look) {
        board.paint(frame, 0, look);
        double left = (RollTimeline.HAND_OVER_MILLIS - millis) / FADE_MILLIS;
        if (left < 0.5) {
            LampShapes.dimBoard(frame, 1 - 2 * left);
            return true;
        }
        double risen = look.reducedMotion() ? 1 : Math.min(1, (millis + 1) / RISE_MILLIS);
        frame.fillBoard(Rgb.OFF);
        LampShapes.gauge(frame, (int) Math.ceil(lamps * risen), Rgb.dim(look.colour(colour), 2 * left - 1));
        if (leads && risen == 1 && lamps > 1) {
            frame.setLamp(LampShapes.gaugeLamp(lamps - 1), Rgb.dim(look.treasure(), 2 * left - 1));
        }
        return true;
    }
}

package jackpottable.controller.games.lottery;

import jackpottable.controller.game.Player;
import jackpottable.controller.games.lottery.rules.Faces;
import jackpottable.controller.games.lottery.rules.Round;
import jackpottable.controller.games.lottery.rules.ScoreSheet;
import jackpottable.controller.games.lottery.rules.Tableau;
import jackpottable.controller.games.lottery.rules.Token;
import jackpottable.controller.shows.lights.LampShapes;
import jackpottable.controller.shows.lights.Layer;
import jackpottable.controller.shows.lights.Look;
import jackpottable.controller.shows.lights.Rgb;
import jackpottable.hal.leds.Frame;
import java.util.List;

/**
 * The lamps between moves. Each face's space counts its dice, up to three: the pool's during play, a player's own for
 * their re-roll. The middle space and the rim say whose turn it is.
 */
final class RestingLights implements Layer {
    private static final List<Token> FACES =
            List.of(Token.ONE, Token.TWO, Token.THREE, Token.FOUR, Token.FIVE, Token.SIX);
    private static final double LEVEL = 0.7;

    private final List<Player> players;
    private final Tableau tableau;
    private final Round round;
    private final WheelLights wheel;
    private final List<Integer> leaders;

    RestingLights(List<Player> players, Tableau tableau) {
        this.players = players;
        this.tableau = tableau;
        round = tableau.round();
        wheel = WheelLights.after(round.tokens());
        leaders = tableau.sheet().leaders();
    }

    @Override
    public boolean paint(Frame frame, long millis, Look look) {
        frame.clear();
        switch (round.stage()) {
            case PLAYING -> {
                dice(frame, round.dice().pool(), Rgb.dim(look.sparkle(), LEVEL));
                if (!tableau.companion()) {
                    turn(frame, look);
                }
            }
            case REROLLING -> {
                dice(frame, round.dice().of(round.turn()), Rgb.dim(colour(round.turn(), look), LEVEL));
                dice(frame, round.picked(), look.sparkle());
                turn(frame, look);
            }
            case DRAWING, COUNTING -> wheel.waiting(frame, look);
            case SCORED -> leaders(frame, look);
        }
        return false;
    }

    private static void dice(Frame frame, Faces dice, int colour) {
        for (int face = 1; face <= Faces.SIDES; face++) {
            for (int lamp = 0; lamp < Math.min(dice.count(face), Frame.LAMPS_PER_CELL); lamp++) {
                frame.setLamp(Wheel.cell(FACES.get(face - 1)), lamp, colour);
            }
        }
    }

    private void turn(Frame frame, Look look) {
        frame.fillCell(Wheel.MIDDLE, colour(round.turn(), look));
        LampShapes.rimSeat(frame, round.turn(), players.size(), colour(round.turn(), look));
    }

    /** A row for each round played, in the colours of whoever leads. */
    private void leaders(Frame frame, Look look) {
        int cellsPerRound = Frame.CELLS / ScoreSheet.ROUNDS;
        for (int cell = 0; cell < (round.index() + 1) * cellsPerRound; cell++) {
            frame.fillCell(cell, Rgb.dim(colour(leaders.get(cell % leaders.size()), look), LEVEL));
        }
    }

    private int colour(int seat, Look look) {
        return look.colour(players.get(seat).colour());
    }
}

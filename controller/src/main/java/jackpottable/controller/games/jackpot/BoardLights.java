package jackpottable.controller.games.jackpot;

import jackpottable.controller.game.Player;
import jackpottable.controller.games.jackpot.rules.Board;
import jackpottable.controller.games.jackpot.rules.Jackpot;
import jackpottable.controller.shows.lights.LampShapes;
import jackpottable.controller.shows.lights.Layer;
import jackpottable.controller.shows.lights.Look;
import jackpottable.controller.shows.lights.PlayerColour;
import jackpottable.controller.shows.lights.Rgb;
import jackpottable.hal.leds.Frame;
import java.util.List;

/** The true board, in the colour of the player whose turn it is. A full space shimmers, then glows. */
final class BoardLights implements Layer {
    /** After this long the board stands still, and costs nothing. */
    private static final int SHIMMER_MILLIS = 9_600;

    private static final int SHIMMER_PERIOD = 1_600;
    private static final double CHIP_LEVEL = 0.8;

    private final Jackpot game;
    private final Board board;
    private final PlayerColour colour;

    BoardLights(Jackpot game, List<Player> players) {
        this.game = game;
        this.board = game.board();
        this.colour = players.get(game.turn()).colour();
    }

    @Override
    public boolean paint(Frame frame, long millis, Look look) {
        boolean shimmers = millis < SHIMMER_MILLIS && !look.reducedMotion() && !look.onOff();
        boolean anyRipe = false;
        for (int cell = 0; cell < Frame.CELLS; cell++) {
            int chips = board.chipsOn(Board.LOWEST + cell);
            anyRipe |= chips == Board.FULL;
            for (int slot = 0; slot < Board.FULL; slot++) {
                int lit = chips == Board.FULL
                        ? ripe(slot, shimmers ? millis : 0, look)
                        : Rgb.dim(look.colour(colour), CHIP_LEVEL);
                frame.setLamp(cell, slot, slot < chips ? lit : Rgb.OFF);
            }
        }
        frame.fillRim(Rgb.OFF);
        LampShapes.rimSeat(frame, game.turn(), game.seats(), look.colour(colour));
        return shimmers && anyRipe;
    }

    /** The middle lamp and the outer two dip in turn, and all are at their brightest when the shimmer ends. */
    private static int ripe(int slot, long millis, Look look) {
        boolean dipping = (millis / (SHIMMER_PERIOD / 2) % 2 == 0) == (slot == 1);
        return Rgb.dim(look.treasure(), dipping ? 1 - 0.35 * Rgb.swell(millis, SHIMMER_PERIOD / 2) : 1);
    }

    /** Only chips on a space that is not full show in the player's colour. */
    static boolean showsColour(Board board) {
        return board.chips().stream().anyMatch(chips -> chips > 0 && chips < Board.FULL);
    }
}

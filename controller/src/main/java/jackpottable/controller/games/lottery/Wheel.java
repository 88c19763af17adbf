package jackpottable.controller.games.lottery;

import jackpottable.controller.games.lottery.rules.Token;
import jackpottable.controller.shows.lights.LampShapes;
import java.util.List;

/**
 * The board as a lottery wheel: each of its eight outer spaces stands for a token.
 *
 * @param stops the tokens still in the bag, clockwise from the top left; a chase skips the others
 */
public record Wheel(List<Token> stops) {
    public static final int MIDDLE = 4;

    /** Slow enough that no space flashes more than twice a second. */
    public static final int STEP_MILLIS = 110;

    private static final int LAPS = 2;
    private static final List<Token> CLOCKWISE = List.of(
            Token.ONE, Token.TWO, Token.THREE, Token.EVERYBODY, Token.FOUR, Token.FIVE, Token.SIX, Token.NOBODY);

    public static Wheel without(List<Token> drawn) {
        return new Wheel(
                CLOCKWISE.stream().filter(token -> !drawn.contains(token)).toList());
    }

    /** The board's cell for that token, in reading order. */
    public static int cell(Token token) {
        return LampShapes.ringCell(CLOCKWISE.indexOf(token));
    }

    /** Where the chase is while it runs at full speed, which says nothing of where it will land. */
    public Token spinning(long millis) {
        return stop(millis / STEP_MILLIS);
    }

    /** Whole laps, so that the slowing chase takes over where this one leaves off. */
    int spinSteps() {
        return LAPS * stops.size();
    }

    Token stop(long steps) {
        return stops.get(Math.floorMod(steps, stops.size()));
    }
}

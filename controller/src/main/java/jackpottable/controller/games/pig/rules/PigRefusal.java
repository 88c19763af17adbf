package jackpottable.controller.games.pig.rules;

import jackpottable.controller.text.GuestPhrase;

/** Why Pig says no. */
public enum PigRefusal implements GuestPhrase {
    BAD_FACE,
    ROLL_FIRST,
    NOT_PLAYING,
    GAME_OVER
}

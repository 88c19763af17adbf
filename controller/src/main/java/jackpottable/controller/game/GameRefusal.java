package jackpottable.controller.game;

import jackpottable.controller.text.GuestPhrase;

/** Why the table says no, whatever the game. */
public enum GameRefusal implements GuestPhrase {
    BAD_SERIES,

    PLAYER_COUNT,
    OUT_OF_RANGE,
    NAME_TWICE,
    UNKNOWN_GAME,
    NOT_IN_THIS_GAME,
    NO_GAME,
    PAUSED,
    TOO_LATE,
    BOTS_TURN
}

package jackpottable.controller.games.jackpot.rules;

import jackpottable.controller.text.GuestPhrase;

/** Why Jackpot says no. */
public enum JackpotRefusal implements GuestPhrase {
    BAD_BOARD,
    BAD_CHIPS,
    BAD_FACE,
    BAD_PLAYER_COUNT,
    BAD_PURSES,
    BAD_FIRST,
    BAD_TIME_LIMIT,
    BAD_TOTAL,
    ALREADY_DECIDED,
    GAME_OVER,
    NOT_PLAYING,
    UNKNOWN_ENDING,
    UNKNOWN_VARIANT,
    TAP_THE_TOTAL,
    TABLE_ROLLS,
    NOTHING_TO_UNDO,
    NOT_AWAY
}

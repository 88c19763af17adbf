package jackpottable.web.tv;

import jackpottable.controller.text.GuestPhrase;

/** The TV, whatever the game. */
enum TvText implements GuestPhrase {
    SCAN_TO_PLAY,
    OR_TYPE,
    COME_AND_PLAY,
    JOIN_AT_TABLE,
    LOCKED,
    LOCKED_ASK,
    MORE_GUESTS,
    WINS_TONIGHT,
    WINS_WEEK,
    WINS_SEASON,
    JACKPOTS_TONIGHT,
    WINS_EVER,
    JACKPOTS_EVER,
    COMEBACKS_EVER,
    SERIES,
    LEADER,
    PERCENT,
    LONG_SHOT,
    NEAR_CERTAIN,
    TO_WIN,
    AT_TABLE,
    CLAIM,
    CLAIM_ANSWER,
    PAUSED,
    PAUSED_RESUME,
    JOINS,
    LEAVES,
    NOW_AT_TABLE,
    MANY_WINNERS,
    WINNERS,
    HAS_LEFT,
    SOUND_ON,
    SOUND_OFF,
    SOUND_NEEDS_PRESS
}

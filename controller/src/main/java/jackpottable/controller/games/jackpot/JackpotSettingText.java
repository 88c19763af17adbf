package jackpottable.controller.games.jackpot;

import jackpottable.controller.text.GuestPhrase;

/** Jackpot's name, and those of its options. */
public enum JackpotSettingText implements GuestPhrase {
    TITLE,
    CHIPS_EACH,
    FIRST_OUT,
    LAST_STANDING,
    TIMED,
    TIME_LIMIT,
    MINUTES,
    LUCKY,
    LUCKY_HINT,
    LOSE,
    LOSE_HINT,
    REAL_DICE,
    REAL_DICE_HINT,
    ENDING,
    MINUTES_AND_SECONDS,
    MINUTES_TO_PLAY
}

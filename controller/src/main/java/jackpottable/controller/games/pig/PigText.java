package jackpottable.controller.games.pig;

import jackpottable.controller.text.GuestPhrase;

/** Pig on every screen. Each {@link PigView.Event} is told by the phrase of the same name. */
public enum PigText implements GuestPhrase {
    TITLE,
    TAGLINE,
    GOAL,
    FIRST_TO,
    COUNTDOWN,
    COUNTDOWN_HINT,
    START,
    GAIN,
    BUST,
    BANK,
    WIN,
    LEAVE,
    BUST_SIGN,
    ROLL_KEY,
    BANK_KEY,
    POINTS,
    TO_WIN,
    TURN_OF,
    DARE,
    WOULD_MAKE,
    DRAINING,

    TYPE_BANK,
    NERVE,
    TOO_TIMID,
    TOO_BOLD,
    LESSON_ROLL,
    LESSON_ROLL_TEXT,
    LESSON_BUST,
    LESSON_BUST_TEXT,
    LESSON_BANK,
    LESSON_BANK_TEXT,
    LESSON_WIN,
    LESSON_WIN_TEXT
}

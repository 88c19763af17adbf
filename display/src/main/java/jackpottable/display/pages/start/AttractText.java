package jackpottable.display.pages.start;

import jackpottable.controller.text.GuestPhrase;

/** The words of an idle table. */
enum AttractText implements GuestPhrase {
    SERVICE,
    LEADERBOARDS,
    PLAY,
    PRESS_TO_PLAY,
    RESUME,
    WARNINGS,
    BEST_TONIGHT,
    JOIN,
    JOIN_ALONE,
    JOIN_COLOURS,
    STARTS_IN,
    LESSON_OF,
    CHAMPIONS,
    WINS_TONIGHT,
    TOUCH_TO_PLAY,
    JOIN_KEY,
    ROLL_BUTTON,
    WAITING_GAME,
    WAITING_WHO,
    NEW_GAME,
    NEW_GAME_HINT,
    JOIN_LENGTH
}

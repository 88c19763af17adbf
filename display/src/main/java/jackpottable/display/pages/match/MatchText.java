package jackpottable.display.pages.match;

import jackpottable.controller.text.GuestPhrase;

/** The words around any game: its pause menu and its results. */
enum MatchText implements GuestPhrase {
    PAUSED,
    PAUSED_HINT,
    RESUME,
    LEAVE,
    HOME,
    QUIT,
    QUIT_QUESTION,
    QUIT_WHY,
    QUIT_YES,
    WHO_LEAVES,
    LEAVE_QUESTION,
    LEAVE_WHY,
    LEAVE_YES,
    WINS,
    SHARE,
    NO_WINNER,
    LASTED,
    SERIES_LEADS,
    SERIES_WON,
    REMATCH,
    NEXT_GAME,
    END_SERIES,
    END_SERIES_WHY,
    END_SERIES_YES,
    VOLUME,
    QUIT_TOURNAMENT_WHY,
    WHO_SITS_WHERE,
    TAP_YOUR_SIDE,
    NEAR_SIDE,
    LEFT_SIDE,
    FAR_SIDE,
    RIGHT_SIDE
}

package jackpottable.display.pages.start;

import jackpottable.controller.text.GuestPhrase;

/** The words of the leaderboards, and of a regular's own page. */
enum BoardText implements GuestPhrase {
    TONIGHT,
    SINCE_POWER_ON,
    WEEK,
    SEASON,
    ALL_TIME,
    ALL_GAMES,
    WINS,
    JACKPOTS,
    COMEBACKS,
    BEST_WINS,
    BEST_JACKPOT,
    BEST_COMEBACK,
    NOBODY,
    REGULARS,
    NO_REGULARS,
    NOT_PLAYED,
    PLAYED,
    WON,
    OWN_JACKPOT,
    OWN_COMEBACK
}

package jackpottable.controller.party.tournament;

import jackpottable.controller.text.GuestPhrase;

/** The words of tournaments and podiums. */
public enum TournamentText implements GuestPhrase {
    TOURNAMENT,
    BRACKET,
    GOES_THROUGH,
    HEAT,
    FINAL,
    BYE,
    UP_NEXT,
    TIME_LEFT,
    THROUGH,
    NOBODY_THROUGH,
    MORE,
    START_HEAT,
    START_FINAL,
    LAST_GAME,
    END,
    END_QUESTION,
    END_WHY,
    END_YES,
    CHAMPION,
    NO_CHAMPION,
    SERIES_WON,
    SERIES_SHARED,
    WINS,
    AGAIN,
    ROLL_OFF,
    ROLL_AGAIN,
    TO_ROLL,
    ROLL,
    PAUSE,
    ROLL_OFF_WON,
    YOU_ARE_NEXT,
    STILL_IN,
    WATCHING,
    AS_TOURNAMENT_HINT,
    HEAT_SIZE,
    START_FOR,
    UP_NEXT_TITLE
}

package jackpottable.controller.party.tournament;

import jackpottable.controller.text.GuestPhrase;

/** Why a tournament says no. */
public enum TournamentRefusal implements GuestPhrase {
    BAD_FIELD,
    BAD_HEAT,
    ENTRIES_CLOSED,
    FULL,
    ENTERED,
    HEAT_UNDER_WAY,
    NO_TOURNAMENT,
    DECIDED,
    NOT_TIED
}

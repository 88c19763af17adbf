package jackpottable.controller.table;

import jackpottable.controller.text.GuestPhrase;

/** Why the table will not do that for whoever asked. */
public enum TableRefusal implements GuestPhrase {
    ONLY_WATCHING,
    JOIN_FIRST,
    OWNER_ONLY,
    OWNER_AT_WORK,
    NOT_FROM_HERE,
    NOT_YOUR_SEAT,
    NOT_YOUR_TURN,
    NOT_SEATED,
    NOT_IN_PARTY,
    HOST_ONLY,
    GAME_UNDER_WAY,
    PLAYS_ON_PHONE,
    PRESS_THE_BUTTON,
    JOINING_LOCKED,
    NAME_IN_USE,
    PARTY_FULL,
    BOTS_SEAT,
    PHONE_CONNECTED,
    CLAIM_WAITING,
    CLAIM_TOO_SOON,
    NO_CLAIM,
    CLAIM_HOLDS_PLAY,
    CLAIM_DENIED,
    CLAIM_UNANSWERED,
    TOO_FEW,
    NOT_OFFERED,
    TOURNAMENT_UNDER_WAY
}

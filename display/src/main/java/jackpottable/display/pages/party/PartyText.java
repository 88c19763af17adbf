package jackpottable.display.pages.party;

import jackpottable.controller.text.GuestPhrase;

/** The words about who is here tonight. */
public enum PartyText implements GuestPhrase {
    WHO_IS_HERE,
    SCAN_TO_JOIN,
    TYPE_ADDRESS,
    JOINING_LOCKED,
    WAITING,
    NOBODY_YET,
    ADD_NAME,
    NAME,
    LOCK,
    UNLOCK,
    PLAYING,
    NEXT_GAME,
    SITTING_OUT,
    PHONE_AWAY,
    AT_TABLE,
    PLAY_NEXT,
    SIT_OUT,
    PLAY_HERE,
    BACK_TO_PHONE,
    GO_HOME,
    GO_HOME_QUESTION,
    GO_HOME_WHY,
    REMOVE,
    PLAY_HERE_QUESTION,
    PLAY_HERE_WHY,
    PLAY_HERE_YES,
    CLAIM,
    CLAIM_WHY,
    CLAIM_YES,
    CLAIM_NO,
    JOIN_NOW,
    JOIN_NOW_QUESTION,
    JOIN_NOW_WHY,
    WAIT_FOR_NEXT
}

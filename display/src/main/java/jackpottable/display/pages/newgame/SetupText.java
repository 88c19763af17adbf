package jackpottable.display.pages.newgame;

import jackpottable.controller.text.GuestPhrase;

/** The words of the pages that lead to a game. */
enum SetupText implements GuestPhrase {
    HOW_MANY,
    WITH_BOT,
    PLAYER_COUNT,
    SAME_AGAIN,
    CUSTOM,
    PLAYERS,
    RULES,
    START,
    ADD_PLAYER,
    ADD_BOT,
    REGULARS,
    REGULARS_TITLE,
    TAP_TO_NAME,
    NAME,
    EDIT,
    REMOVE,
    BOT,
    PERSON,
    EASY_BOT,
    HARD_BOT,
    SEAT,
    SEAT_OF,
    SERIES,
    GAMES,
    TABLE_FULL,
    ABANDON,
    ABANDON_WHY,
    ABANDON_YES,
    FREE_SEAT,
    START_FOR_PARTY,
    ABANDON_TOURNAMENT_WHY,
    TOURNAMENT_PLAN,
    TOURNAMENT_NEEDS,
    WITH_LENGTH
}

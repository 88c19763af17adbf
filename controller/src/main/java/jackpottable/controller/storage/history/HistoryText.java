package jackpottable.controller.storage.history;

import jackpottable.controller.text.OwnerPhrase;

/** What history has to say in words. */
enum HistoryText implements OwnerPhrase {
    DAMAGED_LINES,
    RUINED,
    GAMES_GONE,
    GAMES_GONE_BUT_LAST,
    REPLACED,
    DROPPED,
    UNREADABLE
}

package jackpottable.controller.storage.journal;

import jackpottable.controller.text.OwnerPhrase;

/** What can go wrong with the journal. */
enum JournalText implements OwnerPhrase {
    DAMAGED,
    DAMAGED_END,
    UNREADABLE,
    REFUSED,
    TOO_LONG,
    GIVEN_UP
}

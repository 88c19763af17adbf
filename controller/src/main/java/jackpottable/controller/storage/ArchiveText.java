package jackpottable.controller.storage;

import jackpottable.controller.text.OwnerPhrase;

/** What is said when saving fails. */
enum ArchiveText implements OwnerPhrase {
    NOT_SAVING,
    STOPPED_NOT_SAVING,
    LOST,
    LOST_EARLIER,
    MOVES,
    GAMES,
    CHOICES,
    NO_ANSWER
}

package jackpottable.controller.storage.files;

import jackpottable.controller.text.OwnerPhrase;

/** What can go wrong with the data folder. */
enum StoreText implements OwnerPhrase {
    IN_USE,
    BEING_CHANGED,
    NEWER,
    SHORTENED,
    SIMULATED,
    FULL,
    READ_ONLY,
    DENIED,
    NOT_A_FOLDER,
    BROKEN,
    DAMAGED_DOCUMENT,
    UNREADABLE_DOCUMENT,
    REPLACED,
    SET_ASIDE
}

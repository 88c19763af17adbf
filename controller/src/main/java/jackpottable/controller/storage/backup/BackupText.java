package jackpottable.controller.storage.backup;

import jackpottable.controller.text.OwnerPhrase;

/** What is said of backups and restores. */
public enum BackupText implements OwnerPhrase {
    TAKEN,
    TAKEN_UNDATED,
    GAMES,
    GAMES_UNTIL,
    TWO_SENTENCES,
    NOT_TAKEN,
    NEVER_STILL,
    SHORTENED,
    TOO_MUCH_DATA,
    HALF_RESTORED,
    NOT_A_FILE,
    UNREADABLE,
    FOREIGN,
    DAMAGED,
    NEWER,
    TOO_LARGE,
    OUTSIDE,
    STRAY_FILE,
    NO_ROOM,
    NOT_RESTORED,
    NOT_STAGED,
    NOT_FINISHED,
    KEPT_IN
}

package jackpottable.controller.owner.menu;

import jackpottable.controller.text.OwnerPhrase;

/** What the pages for backup and restore say. */
public enum BackupPageText implements OwnerPhrase {
    TITLE,
    SUMMARY,
    BACK_UP,
    BACK_UP_MEANS,
    RESTORE,
    RESTORE_MEANS,
    LEAVE_IT_IN,
    DONE,
    UNEXPECTED,
    BACKING_UP,
    BACKED_UP,
    BACKED_UP_AS,
    NOT_BACKED_UP,
    LOOKING,
    NONE,
    NONE_MEANS,
    CHOOSE,
    CHOOSE_MEANS,
    ROW,
    CANNOT_BE_RESTORED,
    CHECKING,
    NOT_RESTORED,
    QUESTION,
    QUESTION_MEANS,
    RESTORE_NOW,
    RESTORING,
    RESTARTS
}

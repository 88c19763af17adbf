package jackpottable.controller.table;

import jackpottable.controller.text.OwnerPhrase;

/** The table's own words. */
public enum TableText implements OwnerPhrase {
    DISK_STALLED,
    LISTENER_FAILED,
    MOVE_FAILED,
    NO_WINDOW
}

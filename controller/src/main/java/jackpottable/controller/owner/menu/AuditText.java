package jackpottable.controller.owner.menu;

import jackpottable.controller.text.OwnerPhrase;

/** The words of the audits. */
public enum AuditText implements OwnerPhrase {
    DAYS,
    HOURS,
    LENGTHS,
    BUTTONS,
    DICE,
    TOTAL,
    BY_DAY,
    BY_HOUR,
    BY_LENGTH,
    AVERAGE_LENGTH,
    LENGTH_STEP,
    LONGEST_STEP,
    BY_BUTTON,
    BY_FACE,
    DATE_UNTRUSTED,
    UNDATED,
    COUNT,
    THOUSANDS
}

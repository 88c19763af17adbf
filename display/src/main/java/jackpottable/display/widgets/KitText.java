package jackpottable.display.widgets;

import jackpottable.controller.text.GuestPhrase;

/** Words that any page may need. */
public enum KitText implements GuestPhrase {
    FIND,
    FIND_PROMPT,
    SHOW_ALL,
    NONE_FOUND,
    BACK,
    CANCEL,
    WHO_STARTS,
    RANDOM,
    FIRST_SEAT,
    DONE,
    LESS,
    MORE,
    PAGE,
    PREVIOUS_PAGE,
    NEXT_PAGE,
    SHIFT,
    ERASE,
    SPACE,
    FULL,
    PAUSE,
    NAMES,
    NAMES_OTHERS,
    HOW_TO_PLAY,
    UNDO,
    LETTER_KEYS
}

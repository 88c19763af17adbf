package jackpottable.app.runtime;

import jackpottable.controller.text.Phrase;

/** The command line's own words. */
public enum AppText implements Phrase {
    BAD_USAGE,
    NEARLY,
    UNKNOWN_WORD,
    OUTPUT_LOST,
    UNEXPECTED,
    FATAL,
    IMPOSSIBLE_WIRING,
    NO_DISPLAY,
    TERMINAL_INSTEAD
}

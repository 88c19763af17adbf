package jackpottable.controller.owner;

import jackpottable.controller.text.OwnerPhrase;

/** What is said about the PIN, and about what the computer would not do. */
public enum ServiceText implements OwnerPhrase {
    BAD_PIN,
    PIN_NOT_SAVED,
    BAD_RESET,
    RESET_FAILED,
    PRACTICE_PIN,
    SIMULATED_DATE,
    SIMULATED_SHUTDOWN,
    NO_ANSWER,
    NOT_DONE,
    BAD_SECRET,
    SECRET_NOT_SAVED
}

package jackpottable.display.pages.owner;

import jackpottable.controller.text.OwnerPhrase;

/** The words of the PIN pad. */
enum PinText implements OwnerPhrase {
    TITLE,
    ENTER_PIN,
    CHECKING,
    WRONG_PIN,
    WAIT,
    FOR_STAFF,
    FORGOTTEN,
    NO_PIN,
    GET_A_PIN,
    ERASE,
    OK,
    CHANGE_PIN,
    NEW_PIN,
    NEW_PIN_HINT,
    NEW_PIN_AGAIN,
    PINS_DIFFER,
    PIN_CHANGED
}

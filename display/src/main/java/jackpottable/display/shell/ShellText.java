package jackpottable.display.shell;

import jackpottable.controller.text.GuestPhrase;

/** The words of the touchscreen itself. */
enum ShellText implements GuestPhrase {
    AND_MORE,
    FAULT_LEDS,
    FAULT_BUZZER,
    FAULT_SPEAKER,
    FAULT_BUTTON,
    FAULT_SCREEN,
    FAULT_DISK,
    FAULT_DATA,
    FAULT_PROGRAM,
    FAULT_SETTINGS,
    FAULT_WEB,
    DRAWING_FAILED,
    RECOVERING
}

package jackpottable.controller.owner.menu;

import jackpottable.controller.text.OwnerPhrase;

/** The words of the tests and the health page. */
public enum CheckText implements OwnerPhrase {
    ROLL,
    START,
    SEAT,
    PRESS_EACH,
    HELD,
    PRESSES,
    LAMP_WALK,
    LAMP_WALK_HINT,
    BUZZER_TEST,
    BUZZER_TEST_HINT,
    BUZZER_MUTED,
    NO_BUZZER,
    NO_FAULTS,
    NO_FAULTS_MEANS,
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
    DOCTOR,
    EXAMINING,
    NO_PI,
    DISMISS,
    CLOSE
}

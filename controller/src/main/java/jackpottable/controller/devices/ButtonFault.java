package jackpottable.controller.devices;

import jackpottable.controller.text.OwnerPhrase;

enum ButtonFault implements OwnerPhrase {
    HELD_AT_START,
    STUCK
}

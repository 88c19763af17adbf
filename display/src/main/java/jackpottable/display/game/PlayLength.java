package jackpottable.display.game;

import jackpottable.controller.text.GuestPhrase;

/** How long a quick start is to be. Normal is by the house rules. */
public enum PlayLength implements GuestPhrase {
    SHORT,
    NORMAL,
    LONG
}

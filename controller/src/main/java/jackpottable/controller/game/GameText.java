package jackpottable.controller.game;

import jackpottable.controller.text.GuestPhrase;

/** Words that the games have in common. */
public enum GameText implements GuestPhrase {
    NUMBER,
    DRAW_LOTS,
    DRAW_LOTS_HINT,
    NUMBERED_GUEST
}

package jackpottable.display.game;

import jackpottable.controller.text.GuestPhrase;

/** Words that any game's play page may need. */
public enum PlayText implements GuestPhrase {
    TO_ROLL,
    ROLLING,
    ROLL,
    DICE,
    GAME_OVER,
    ONLY_BOTS,
    OUT,
    LEFT,
    CHANCE,
    BIGGEST_HAUL,
    COMEBACK,
    TO_WIN,
    POINTS,
    ABOUT_MINUTES
}

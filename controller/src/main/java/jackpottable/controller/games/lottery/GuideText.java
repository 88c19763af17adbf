package jackpottable.controller.games.lottery;

import jackpottable.controller.text.GuestPhrase;

/** What the guide to the first round says. A value is a list of cards. */
public enum GuideText implements GuestPhrase {
    GOAL,
    LAY,
    COLLECT,
    OPENED,
    EXTEND,
    EARN_DIE,
    SWAP,
    REROLL,
    DRAW
}

package jackpottable.controller.games.lottery;

import jackpottable.controller.text.GuestPhrase;

/** The game's name, and those of its options. */
public enum LotterySettingText implements GuestPhrase {
    TITLE,
    COMPANION,
    COMPANION_WHY
}

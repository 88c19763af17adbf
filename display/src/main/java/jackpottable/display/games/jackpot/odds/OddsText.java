package jackpottable.display.games.jackpot.odds;

import jackpottable.controller.text.GuestPhrase;

/** The words of forecasts. */
enum OddsText implements GuestPhrase {
    SECONDS,
    MINUTES,
    HOURS,
    ABOUT,
    ABOUT_USUALLY,
    ABOUT_OR_LONGER,
    VERY_LONG,
    FULL_TIME,
    FULL_TIME_OR_SOONER,
    MINUTES_KEY,
    CHIPS,
    PERCENT,
    LONG_SHOT,
    NEAR_CERTAIN,
    NEXT_GAIN,
    NEXT_OUT,
    NEXT_WIN,
    NEXT_NOTHING,
    WORKING,
    TOO_LONG,
    CHANCE_TO_WIN,
    NO_TURNING_POINT,
    TURNED,
    TURNED_OVER_ROLLS,
    TOOK,
    PAID,
    WENT_OUT,
    PASSED,
    RISE
}

package jackpottable.display.pages.match;

import jackpottable.controller.text.GuestPhrase;

/** The words beside a finished game's standings. */
enum StandingsText implements GuestPhrase {
    LEFT_EARLY,
    CLAIM_WIN,
    CLAIM_RECORD,
    CLAIM_SEVERAL,
    WHO_FIRST,
    YOUR_NAME
}

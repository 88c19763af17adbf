package jackpottable.web.access;

import jackpottable.controller.text.GuestPhrase;

/** Why a request or a message was turned away. */
public enum AccessRefusal implements GuestPhrase {
    WRONG_CODE,
    OLD_TV_LINK,
    OLD_OWNER_LINK,
    TOO_MANY_WRONG_CODES,
    TOO_MANY_PAGES,
    TOO_MANY_REQUESTS,
    TOO_FAST,
    TOO_LONG,
    MALFORMED,
    REPEATED,
    UNKNOWN_HOST,
    FOREIGN_PAGE,
    NO_SUCH_PAGE,
    ONLY_GET
}

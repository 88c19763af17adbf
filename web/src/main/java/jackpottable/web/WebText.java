package jackpottable.web;

import jackpottable.controller.text.OwnerPhrase;

/** What the owner is told about the server. */
public enum WebText implements OwnerPhrase {
    PORT_REFUSED,
    ADDRESS_MISSING,
    NO_NETWORK,
    BROKEN,
    ONLY_THIS_COMPUTER,
    NOBODY_YET,
    NOBODY_YET_OTHER_ADDRESSES
}

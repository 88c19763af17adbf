package jackpottable.web.page;

import jackpottable.controller.text.GuestPhrase;

/** Words that all pages share. */
public enum PageText implements GuestPhrase {
    CONNECTING,
    RECONNECTING,
    NOT_SENT,
    DIE,
    QR_CODE,
    CLOSE,
    LANGUAGE
}

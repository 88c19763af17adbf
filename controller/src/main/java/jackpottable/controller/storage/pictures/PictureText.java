package jackpottable.controller.storage.pictures;

import jackpottable.controller.text.OwnerPhrase;

/** About the venue's pictures. */
public enum PictureText implements OwnerPhrase {
    TITLE,
    SUMMARY,
    LOGO,
    SLIDE,
    MEANS,
    TOO_HEAVY,
    TOO_LARGE,
    NOT_A_PICTURE,
    DAMAGED,
    NOT_SAVED,
    REMOVE_QUESTION,
    REMOVE_MEANS,
    LOOKING,
    NONE,
    NONE_MEANS,
    CHOOSE,
    COPYING,
    COPIED,
    COPIED_AS,
    NOT_COPIED,
    FROM_STICK
}

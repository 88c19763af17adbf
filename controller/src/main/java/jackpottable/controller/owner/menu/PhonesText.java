package jackpottable.controller.owner.menu;

import jackpottable.controller.text.OwnerPhrase;

/** The service menu's words about phones and the TV. */
public enum PhonesText implements OwnerPhrase {
    TITLE,
    SWITCH,
    SWITCH_HINT,
    REAL_BUTTON,
    REAL_BUTTON_HINT,
    OFF,
    STARTING,
    UNREACHABLE,
    CONNECTED,
    OFF_MEANS,
    ADDRESS,
    GUEST,
    SPECTATOR,
    TV,
    OWNER,
    MORE,
    TV_LINK,
    TV_LINK_MEANS,
    OWNER_LINK,
    OWNER_LINK_MEANS,
    REVOKE,
    REVOKE_QUESTION,
    REVOKE_WHY
}

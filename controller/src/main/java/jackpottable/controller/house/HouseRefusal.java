package jackpottable.controller.house;

import jackpottable.controller.text.OwnerPhrase;

/** Why a choice of the owner's is not accepted. */
enum HouseRefusal implements OwnerPhrase {
    BAD_NAME
}

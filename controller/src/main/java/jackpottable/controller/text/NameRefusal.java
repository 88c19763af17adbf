package jackpottable.controller.text;

/** Why a name is not accepted. */
public enum NameRefusal implements GuestPhrase {
    EMPTY_NAME,
    LONG_NAME,
    UNPRINTABLE_NAME,
    COMMA_IN_NAME,
    UNDRAWABLE_NAME,
    RUDE_NAME,
    BANNED_NAME,
    NAME_TAKEN_HERE,
    NO_WALK_UP,
    NAME_TAKEN,
    SAME_PLAYER,
    MERGE_BANNED,
    TOO_MANY_BANS,
    NO_SUCH_PLAYER,
    GAME_TOO_OLD
}

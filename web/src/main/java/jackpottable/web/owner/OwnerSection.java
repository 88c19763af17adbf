package jackpottable.web.owner;

/** The parts of the owner's page, in the order of its menu. */
enum OwnerSection {
    HEALTH,
    GUESTS,
    PHONES,
    PAST_GAMES,
    RECORDS,
    AUDITS,
    LANGUAGE,
    VENUE,
    GAMES,
    RULES,
    PLAY,
    LOOK,
    SOUND,
    DATE,
    TESTS,
    BACKUP,
    POWER
}

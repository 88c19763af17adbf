package jackpottable.controller.text;

/** Something that guests read. Its text is {@code Enum.CONSTANT} in guests.properties, and in each translation. */
public interface GuestPhrase extends Phrase {
    @Override
    default String pattern(Language language) {
        return WordFile.GUESTS.pattern(this, language);
    }
}

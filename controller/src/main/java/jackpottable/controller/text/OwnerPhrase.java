package jackpottable.controller.text;

/** Something that the owner reads. Its text is {@code Enum.CONSTANT} in owners.properties, and in each translation. */
public interface OwnerPhrase extends Phrase {
    @Override
    default String pattern(Language language) {
        return WordFile.OWNERS.pattern(this, language);
    }
}

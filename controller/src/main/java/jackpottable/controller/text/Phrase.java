package jackpottable.controller.text;

import java.util.Locale;
import java.util.ResourceBundle;

/**
 * A text with gaps for values. An enum implements this, with one {@link java.text.MessageFormat} pattern for each
 * constant. Those of the builder's tools are in English only, in a resource bundle beside the enum; the others are a
 * {@link GuestPhrase} or an {@link OwnerPhrase}.
 */
public interface Phrase extends Sayable {
    String name();

    /** As its file has it, for a reader that fills in the values itself. */
    default String pattern(Language language) {
        return ResourceBundle.getBundle(getClass().getName(), Locale.ROOT, WordFile.IGNORE_SYSTEM_LANGUAGE)
                .getString(name());
    }

    /** Still unworded, so that it can travel to a reader of any language. */
    default Message with(Object... values) {
        return Message.of(this, values);
    }

    @Override
    default String in(Language language) {
        return with().in(language);
    }

    /** In English: for logs, the command line and the builder's tools. */
    default String text(Object... values) {
        return with(values).text();
    }
}

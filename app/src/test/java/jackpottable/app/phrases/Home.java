package jackpottable.app.phrases;

import jackpottable.controller.text.GuestPhrase;
import jackpottable.controller.text.OwnerPhrase;
import jackpottable.controller.text.Phrase;
import jackpottable.hal.port.Trouble;
import java.util.Optional;

/** Where a phrase's text is: the bundle's path without language or ending, and the key in it. */
record Home(String bundle, String key) {
    private static final String WORDS = "jackpottable/words/";

    /** Empty for a constant that is no phrase. */
    static Optional<Home> of(String internalName, String constant) {
        Class<?> type = load(internalName);
        String key = type.getSimpleName() + "." + constant;
        if (GuestPhrase.class.isAssignableFrom(type)) {
            return Optional.of(new Home(WORDS + "guests", key));
        }
        // The hal has no words, so the owner's file keeps those of its troubles.
        if (OwnerPhrase.class.isAssignableFrom(type) || type == Trouble.class) {
            return Optional.of(new Home(WORDS + "owners", type == Trouble.class ? "TroubleText." + constant : key));
        }
        return Phrase.class.isAssignableFrom(type) ? Optional.of(new Home(internalName, constant)) : Optional.empty();
    }

    private static Class<?> load(String internalName) {
        try {
            return Class.forName(internalName.replace('/', '.'), false, Home.class.getClassLoader());
        } catch (ClassNotFoundException problem) {
            throw new IllegalStateException(problem);
        }
    }
}

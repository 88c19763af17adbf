package jackpottable.controller.text;

/** Anything that has words, and is put into them only once the reader's language is known. */
public interface Sayable {
    String in(Language language);
}

package jackpottable.controller.text;

/** Text that reads the same in every language, such as a name. */
public record Verbatim(String text) implements Sayable {
    @Override
    public String in(Language language) {
        return text;
    }
}

package jackpottable.controller.text;

import jackpottable.hal.port.DeviceException;
import java.text.ListFormat;
import java.text.MessageFormat;
import java.util.List;

/** A phrase and its values. A value that is itself {@link Sayable}, or a list, is worded in the same language. */
public record Message(Phrase phrase, List<Object> values) implements Sayable {
    public static Message of(Phrase phrase, Object... values) {
        return new Message(phrase, List.of(values));
    }

    public static Message about(DeviceException problem) {
        return new Message(new TroubleText(problem.trouble()), problem.values());
    }

    @Override
    public String in(Language language) {
        return new MessageFormat(phrase.pattern(language), language.locale())
                .format(values.stream().map(value -> worded(value, language)).toArray());
    }

    /** In English: for logs, the command line and the builder's tools. */
    public String text() {
        return in(Language.ENGLISH);
    }

    @Override
    public String toString() {
        return text();
    }

    private static Object worded(Object value, Language language) {
        return switch (value) {
            case Sayable words -> words.in(language);
            case List<?> list -> listed(list, ListFormat.Type.STANDARD, language);
            case Alternatives(List<?> choices) -> listed(choices, ListFormat.Type.OR, language);
            default -> value;
        };
    }

    private static String listed(List<?> values, ListFormat.Type type, Language language) {
        List<String> words =
                values.stream().map(each -> worded(each, language).toString()).toList();
        return words.isEmpty()
                ? ""
                : ListFormat.getInstance(language.locale(), type, ListFormat.Style.FULL)
                        .format(words);
    }
}

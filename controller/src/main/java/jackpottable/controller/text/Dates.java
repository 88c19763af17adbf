package jackpottable.controller.text;

import java.time.format.DateTimeFormatter;
import java.time.format.FormatStyle;
import java.time.temporal.TemporalAccessor;

/** Dates and times as each language writes them. The month is a word, so that nobody takes it for the day. */
public enum Dates {
    LONG(DateTimeFormatter.ofLocalizedDateTime(FormatStyle.FULL, FormatStyle.SHORT)),
    DATED(DateTimeFormatter.ofLocalizedDateTime(FormatStyle.LONG, FormatStyle.SHORT)),
    SHORT(DateTimeFormatter.ofLocalizedPattern("MMMEdHm")),
    DAY(DateTimeFormatter.ofLocalizedPattern("MMMMd")),
    TIME(DateTimeFormatter.ofLocalizedPattern("Hm")),
    WEEKDAY(DateTimeFormatter.ofLocalizedPattern("Ed")),
    MONTH(DateTimeFormatter.ofPattern("LLLL")),
    /** For the command line. */
    ISO(DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm"));

    private final DateTimeFormatter formatter;

    Dates(DateTimeFormatter formatter) {
        this.formatter = formatter;
    }

    public Sayable of(TemporalAccessor time) {
        return new Written(this, time);
    }

    private record Written(Dates style, TemporalAccessor time) implements Sayable {
        @Override
        public String in(Language language) {
            return style.formatter.withLocale(language.locale()).format(time);
        }
    }
}

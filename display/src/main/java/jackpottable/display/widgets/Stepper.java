package jackpottable.display.widgets;

import static jackpottable.display.widgets.ScreenWords.say;

import java.util.List;
import java.util.Optional;
import java.util.function.IntConsumer;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/**
 * A value between a minus and a plus key. It needs a box of 180×56.
 *
 * @param name what is being set, shown small over the value
 * @param stops the values that the keys step through, in rising order; the present one need not be among them
 */
public record Stepper(String name, List<Integer> stops, IntFunction<String> wording) {
    public static Stepper range(String name, int least, int most, int step, IntFunction<String> wording) {
        return new Stepper(
                name,
                IntStream.iterate(least, stop -> stop <= most, stop -> stop + step)
                        .boxed()
                        .toList(),
                wording);
    }

    /** Returns the box of the value, between the keys. */
    public Box draw(Sheet sheet, Box box, int value, IntConsumer change) {
        Palette palette = sheet.palette();
        sheet.panel(box.inset(0.5));
        Optional<Integer> less =
                stops.reversed().stream().filter(stop -> stop < value).findFirst();
        Optional<Integer> more = stops.stream().filter(stop -> stop > value).findFirst();
        Button.icon(Icon.MINUS, say(KitText.LESS, name))
                .enabledIf(less.isPresent())
                .draw(sheet, box.left(TouchArea.MIN_SIZE), () -> less.ifPresent(change::accept));
        Button.icon(Icon.PLUS, say(KitText.MORE, name))
                .enabledIf(more.isPresent())
                .draw(sheet, box.right(TouchArea.MIN_SIZE), () -> more.ifPresent(change::accept));
        Box middle = box.inset(TouchArea.MIN_SIZE + 4, 0);
        Box words = middle.centre(middle.width(), 48);
        sheet.text(words.top(18), name, TextStyle.plain(14, palette.muted()).centred());
        sheet.text(
                words.bottom(30),
                wording.apply(value),
                TextStyle.bold(24, palette.text()).centred());
        return middle;
    }
}

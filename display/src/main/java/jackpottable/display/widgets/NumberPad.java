package jackpottable.display.widgets;

import static jackpottable.display.widgets.ScreenWords.say;

import jackpottable.controller.text.Refusal;
import java.util.List;
import java.util.function.IntConsumer;

/** Asks for a whole number. If {@code done} throws a {@link Refusal}, that is shown and the typing goes on. */
public final class NumberPad implements Page {
    private final String prompt;
    private final int maxDigits;
    private final IntConsumer done;
    private String digits = "";

    public NumberPad(String prompt, int maxDigits, IntConsumer done) {
        this.prompt = prompt;
        this.maxDigits = maxDigits;
        this.done = done;
    }

    @Override
    public void draw(Sheet sheet) {
        Palette palette = sheet.palette();
        Box inside = sheet.dialog(380, 400);
        Box field = inside.top(60).afterLeft(TouchArea.MIN_SIZE);
        Button.icon(Icon.BACK, say(KitText.BACK))
                .quiet()
                .draw(sheet, inside.top(60).left(TouchArea.MIN_SIZE), sheet.host()::close);
        sheet.fill(field, palette.night()).setStroke(palette.accent());
        TextStyle type = digits.isEmpty() ? TextStyle.plain(22, palette.muted()) : TextStyle.bold(34, palette.text());
        sheet.text(field.inset(12, 4), digits.isEmpty() ? prompt : digits, type.centred());
        List<Box> keys = inside.belowTop(64).grid(3, 4, Box.GAP);
        for (int digit = 0; digit <= 9; digit++) {
            String key = String.valueOf(digit);
            Button.of(key)
                    .enabledIf(digits.length() < maxDigits)
                    .draw(sheet, keys.get(digit == 0 ? 10 : digit - 1), () -> digits += key);
        }
        Button.icon(Icon.ERASE, say(KitText.ERASE))
                .quiet()
                .enabledIf(!digits.isEmpty())
                .draw(sheet, keys.get(9), () -> digits = digits.substring(0, digits.length() - 1));
        Button.icon(Icon.CHECK, say(KitText.DONE))
                .primary()
                .enabledIf(!digits.isEmpty())
                .draw(sheet, keys.get(11), () -> {
                    done.accept(Integer.parseInt(digits));
                    sheet.host().close();
                });
    }

    @Override
    public boolean floats() {
        return true;
    }
}

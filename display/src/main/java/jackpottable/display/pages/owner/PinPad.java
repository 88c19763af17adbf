package jackpottable.display.pages.owner;

import static jackpottable.display.widgets.ScreenWords.say;

import jackpottable.controller.owner.Pin;
import jackpottable.display.widgets.Box;
import jackpottable.display.widgets.Button;
import jackpottable.display.widgets.Icon;
import jackpottable.display.widgets.Label;
import jackpottable.display.widgets.Palette;
import jackpottable.display.widgets.Sheet;
import jackpottable.display.widgets.TextStyle;
import java.util.List;
import java.util.function.Consumer;
import javafx.scene.paint.Color;
import javafx.scene.shape.Circle;

/** Ten digits to type a PIN on, beside a prompt and a dot for each digit typed. */
final class PinPad {
    /** What is said above and below the dots. */
    record Prompt(String headline, boolean alarming, String advice) {}

    private String digits = "";

    /** Returns the headline, for a countdown to keep up to date. */
    Label draw(Sheet sheet, Box box, Prompt prompt, boolean enabled, Consumer<Pin> entered) {
        Box keys = sheet.portrait() ? box.bottom(380).centre(400, 380) : box.right(330);
        Box words = (sheet.portrait() ? box.aboveBottom(380) : box.beforeRight(350)).inset(12, 0);
        drawKeys(sheet, keys.grid(3, 4, Box.GAP), enabled, entered);
        return drawPrompt(sheet, words.centre(words.width(), 280), prompt);
    }

    private Label drawPrompt(Sheet sheet, Box box, Prompt prompt) {
        Palette palette = sheet.palette();
        sheet.add(Icon.LOCK.in(box.top(56), palette.accent()));
        Box rest = box.belowTop(56);
        Box well = rest.belowTop(48).top(60).centre(300, 60);
        sheet.fill(well, palette.night()).setStroke(palette.line());
        int places = Math.max(Pin.SHORTEST, digits.length());
        List<Box> dots = well.centre(places * 34, 34).grid(places, 1, 0);
        for (int place = 0; place < places; place++) {
            Box dot = dots.get(place);
            sheet.add(new Circle(
                    dot.centreX(), dot.centreY(), 9, place < digits.length() ? palette.accent() : palette.line()));
        }
        sheet.text(
                rest.bottom(88),
                prompt.advice(),
                TextStyle.plain(18, palette.muted()).centred().lines(4));
        Color ink = prompt.alarming() ? Palette.WARNING : palette.text();
        return sheet.text(
                rest.top(44), prompt.headline(), TextStyle.bold(30, ink).centred());
    }

    private void drawKeys(Sheet sheet, List<Box> cells, boolean enabled, Consumer<Pin> entered) {
        for (int digit = 0; digit <= 9; digit++) {
            String key = String.valueOf(digit);
            Button.of(key)
                    .enabledIf(enabled && digits.length() < Pin.LONGEST)
                    .draw(sheet, cells.get(digit == 0 ? 10 : digit - 1), () -> type(key));
        }
        Button.icon(Icon.ERASE, say(PinText.ERASE))
                .quiet()
                .enabledIf(!digits.isEmpty())
                .draw(sheet, cells.get(9), () -> digits = digits.substring(0, Math.max(0, digits.length() - 1)));
        Button.of(say(PinText.OK))
                .primary()
                .enabledIf(enabled && digits.length() >= Pin.SHORTEST)
                .draw(sheet, cells.get(11), () -> {
                    Pin pin = new Pin(digits);
                    digits = "";
                    entered.accept(pin);
                });
    }

    private void type(String key) {
        digits += key;
    }
}

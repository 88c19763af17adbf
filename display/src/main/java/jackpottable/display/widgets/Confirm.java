package jackpottable.display.widgets;

import static jackpottable.display.widgets.ScreenWords.say;

import java.util.List;

/** A question before something that cannot be taken back. It closes itself before the action runs. */
public record Confirm(String question, String consequence, String yes, Runnable action) implements Page {
    @Override
    public void draw(Sheet sheet) {
        ask(
                sheet,
                question,
                consequence,
                Button.of(say(KitText.CANCEL)),
                Button.of(yes).danger(),
                action);
    }

    static void ask(Sheet sheet, String question, String detail, Button no, Button yes, Runnable action) {
        Palette palette = sheet.palette();
        Box inside = sheet.dialog(520, 260);
        sheet.text(
                inside.top(72),
                question,
                TextStyle.bold(29, palette.text()).centred().lines(2));
        sheet.text(
                inside.belowTop(62).aboveBottom(72),
                detail,
                TextStyle.plain(19, palette.muted()).centred().lines(3));
        List<Box> keys = inside.bottom(64).grid(2, 1, 12);
        no.draw(sheet, keys.getFirst(), sheet.host()::close);
        yes.draw(sheet, keys.getLast(), () -> {
            sheet.host().close();
            action.run();
        });
    }

    @Override
    public boolean floats() {
        return true;
    }
}

package jackpottable.display.pages.owner;

import static jackpottable.display.widgets.ScreenWords.say;

import jackpottable.controller.faults.Fault;
import jackpottable.controller.owner.Finding;
import jackpottable.controller.owner.menu.CheckText;
import jackpottable.controller.owner.menu.HealthItem;
import jackpottable.controller.table.OwnerCommand;
import jackpottable.display.widgets.Box;
import jackpottable.display.widgets.Button;
import jackpottable.display.widgets.Host;
import jackpottable.display.widgets.Icon;
import jackpottable.display.widgets.Page;
import jackpottable.display.widgets.Palette;
import jackpottable.display.widgets.ScreenWords;
import jackpottable.display.widgets.Sheet;
import jackpottable.display.widgets.TextStyle;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.paint.Color;

/** A fault or a finding: a row on the health page, and in full when that is touched. */
record HealthEntry(
        Finding.Verdict verdict, String title, String message, List<String> remedy, Optional<Fault> dismissible)
        implements Page {
    private static final int LONGEST_EXCERPT = 74;

    static HealthEntry of(HealthItem item) {
        List<String> lines = item.words().stream()
                .map(ScreenWords::say)
                .flatMap(String::lines)
                .toList();
        return new HealthEntry(
                item.verdict(),
                say(item.title()),
                lines.getFirst(),
                lines.subList(1, lines.size()),
                item.dismissible());
    }

    void drawRow(Sheet sheet, Box box) {
        Palette palette = sheet.palette();
        sheet.panel(box.inset(0.5)).setStroke(verdict == Finding.Verdict.OK ? palette.line() : colour(palette));
        Box inside = box.inset(12, 6);
        sheet.add(icon().in(inside.left(30), colour(palette)));
        sheet.add(Icon.NEXT.in(inside.right(18), palette.muted()));
        Box words = inside.afterLeft(34).beforeRight(16);
        sheet.text(words.top(26), title, TextStyle.bold(19, palette.text()));
        sheet.text(
                words.bottom(42),
                excerpt(),
                TextStyle.plain(15, palette.muted()).lines(2));
        sheet.touch(box, title, () -> IdleLock.open(sheet.host(), this));
    }

    @Override
    public void draw(Sheet sheet) {
        Palette palette = sheet.palette();
        String all = Stream.concat(Stream.of(message), remedy.stream()).collect(Collectors.joining("\n"));
        Box inside = sheet.dialog(720, sheet.portrait() ? 640 : 420);
        sheet.add(icon().in(inside.top(44).left(36), colour(palette)));
        sheet.text(inside.top(44).afterLeft(40), title, TextStyle.bold(28, palette.text()));
        sheet.text(
                inside.belowTop(44).aboveBottom(60),
                all,
                TextStyle.plain(20, palette.text()).lines(30));
        Host host = sheet.host();
        List<Box> keys = dismissible.isPresent()
                ? inside.bottom(60).columns(2)
                : List.of(inside.bottom(60).centre(240, 60));
        Button.of(say(CheckText.CLOSE)).draw(sheet, keys.getFirst(), host::close);
        dismissible.ifPresent(fault -> Button.of(say(CheckText.DISMISS)).draw(sheet, keys.getLast(), () -> {
            host.send(new OwnerCommand.Dismiss(fault));
            host.close();
        }));
    }

    @Override
    public boolean floats() {
        return true;
    }

    private String excerpt() {
        if (message.length() <= LONGEST_EXCERPT) {
            return message;
        }
        int space = message.lastIndexOf(' ', LONGEST_EXCERPT);
        return message.substring(0, space > 0 ? space : LONGEST_EXCERPT) + " …";
    }

    private Icon icon() {
        return switch (verdict) {
            case OK -> Icon.CHECK;
            case WARNING -> Icon.WARNING;
            case FAILED -> Icon.CLOSE;
        };
    }

    private Color colour(Palette palette) {
        return switch (verdict) {
            case OK -> palette.muted();
            case WARNING -> Palette.WARNING;
            case FAILED -> Palette.DANGER;
        };
    }
}

package jackpottable.display.shell;

import static jackpottable.display.widgets.ScreenWords.say;

import jackpottable.controller.faults.Fault;
import jackpottable.display.widgets.Box;
import jackpottable.display.widgets.Icon;
import jackpottable.display.widgets.Palette;
import jackpottable.display.widgets.Sheet;
import jackpottable.display.widgets.TextStyle;
import java.util.Comparator;
import java.util.List;
import javafx.scene.paint.Color;

/** A strip across the top of every page while something is wrong. "Not saving" comes first, and in red. */
final class FaultBanner {
    static final double HEIGHT = 28;

    private FaultBanner() {}

    static void draw(Sheet sheet, Box strip, List<Fault> faults) {
        List<Fault.Part> parts = faults.stream()
                .map(Fault::part)
                .distinct()
                .sorted(Comparator.comparing(part -> part != Fault.Part.DISK))
                .toList();
        String first = say(warning(parts.getFirst()));
        String words = parts.size() == 1 ? first : say(ShellText.AND_MORE, first, parts.size() - 1);
        Color ink = sheet.palette().night();
        TextStyle type = TextStyle.bold(16, ink);
        sheet.add(strip.rounded(0, parts.getFirst() == Fault.Part.DISK ? Palette.DANGER : Palette.WARNING));
        Box line = strip.centre(Math.min(strip.width() - 16, type.widthOf(words) + 30), strip.height());
        sheet.add(Icon.WARNING.in(line.left(20), ink));
        sheet.text(line.afterLeft(20), words, type);
    }

    private static ShellText warning(Fault.Part part) {
        return switch (part) {
            case LEDS -> ShellText.FAULT_LEDS;
            case BUZZER -> ShellText.FAULT_BUZZER;
            case SPEAKER -> ShellText.FAULT_SPEAKER;
            case BUTTON -> ShellText.FAULT_BUTTON;
            case SCREEN -> ShellText.FAULT_SCREEN;
            case DISK -> ShellText.FAULT_DISK;
            case PROGRAM -> ShellText.FAULT_PROGRAM;
            case DATA -> ShellText.FAULT_DATA;
            case SETTINGS -> ShellText.FAULT_SETTINGS;
            case WEB -> ShellText.FAULT_WEB;
        };
    }
}

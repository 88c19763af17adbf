package jackpottable.display.pages.owner;

import static jackpottable.display.widgets.ScreenWords.say;

import jackpottable.controller.text.Phrase;
import jackpottable.display.widgets.Box;
import jackpottable.display.widgets.Page;
import jackpottable.display.widgets.QrPicture;
import jackpottable.display.widgets.Sheet;
import jackpottable.display.widgets.TextStyle;
import java.net.URI;
import java.util.List;

/** A link, to be scanned or typed. */
record LinkPage(Phrase title, Phrase meaning, URI link) implements Page {
    private static final double LINK = 48;

    @Override
    public void draw(Sheet sheet) {
        Box page = sheet.header(say(title), sheet.host()::close);
        List<Box> halves = Layouts.halves(sheet, page.aboveBottom(LINK));
        new QrPicture(link).draw(sheet, halves.getFirst());
        sheet.text(
                halves.getLast().inset(8),
                say(meaning),
                TextStyle.plain(24, sheet.palette().text()).lines(5));
        // Browsers need no scheme, and the rest is long enough to type.
        String typed = link.toString().replaceFirst("^http://", "");
        sheet.text(
                page.bottom(LINK),
                typed,
                TextStyle.bold(28, sheet.palette().accent()).centred());
    }
}

package jackpottable.display.pages.owner;

import static jackpottable.display.widgets.ScreenWords.say;

import jackpottable.controller.owner.OwnerService;
import jackpottable.controller.owner.menu.AuditChart;
import jackpottable.controller.owner.menu.AuditCharts;
import jackpottable.controller.owner.menu.MenuText;
import jackpottable.display.widgets.Box;
import jackpottable.display.widgets.Choice;
import jackpottable.display.widgets.Page;
import jackpottable.display.widgets.Sheet;
import jackpottable.display.widgets.TextStyle;
import jackpottable.display.widgets.TouchArea;
import java.util.List;

/** How the table has been used, one chart at a time. */
final class AuditsPage implements Page {
    private final OwnerService service;
    private int shown;

    AuditsPage(OwnerService service) {
        this.service = service;
    }

    @Override
    public void draw(Sheet sheet) {
        Box body = sheet.header(say(MenuText.AUDITS), sheet.host()::close);
        AuditCharts audits = AuditCharts.of(sheet.host().snapshot(), service);
        Box bar = sheet.bounds().top(TouchArea.MIN_SIZE);
        sheet.text(
                bar.right(bar.width() * 0.58).inset(6, 0),
                say(audits.total()),
                TextStyle.bold(20, sheet.palette().accent()).flushRight());
        List<AuditChart> charts = audits.all();
        new Choice<>(charts, chart -> say(chart.title()))
                .draw(sheet, body.top(TouchArea.MIN_SIZE), charts.get(shown), chosen -> shown = charts.indexOf(chosen));
        drawChart(sheet, body.belowTop(TouchArea.MIN_SIZE), charts.get(shown));
    }

    private static void drawChart(Sheet sheet, Box box, AuditChart chart) {
        double note = sheet.portrait() ? 66 : 40;
        Box rest = box;
        if (chart.warning().isPresent()) {
            Notes.warn(sheet, rest.bottom(note), say(chart.warning().get()));
            rest = rest.top(rest.height() - note);
        }
        Notes.hint(sheet, rest.bottom(note), say(chart.caption()));
        new BarChart(chart.bars()).draw(sheet, rest.top(rest.height() - note - 2));
    }
}

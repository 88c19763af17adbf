package jackpottable.display.pages.owner;

import static jackpottable.display.widgets.ScreenWords.say;

import jackpottable.controller.owner.Finding;
import jackpottable.controller.owner.OwnerService;
import jackpottable.controller.owner.menu.HealthItem;
import jackpottable.controller.owner.menu.MenuText;
import jackpottable.display.widgets.Box;
import jackpottable.display.widgets.Host;
import jackpottable.display.widgets.Page;
import jackpottable.display.widgets.Pager;
import jackpottable.display.widgets.Sheet;
import java.util.List;
import java.util.Optional;

/** What is wrong right now, and what the doctor finds on this Pi: the worst first, each with its remedy. */
final class HealthPage implements Page {
    private static final double ROW = 80;

    private final OwnerService service;
    private final Pager pager = new Pager();
    private boolean asked;
    private Optional<List<Finding>> findings = Optional.empty();

    HealthPage(OwnerService service) {
        this.service = service;
    }

    @Override
    public void draw(Sheet sheet) {
        Host host = sheet.host();
        if (!asked) {
            asked = true;
            ScreenReplies.await(host, service.examine(), found -> findings = Optional.of(found));
        }
        Box body = sheet.header(say(MenuText.HEALTH), host::close);
        List<HealthEntry> reports = HealthItem.all(host.snapshot().faults(), findings).stream()
                .map(HealthEntry::of)
                .toList();
        pager.draw(
                sheet,
                reports,
                Layouts.cells(sheet, body, ROW),
                Layouts.pagerKeys(sheet),
                (report, cell) -> report.drawRow(sheet, cell));
    }
}

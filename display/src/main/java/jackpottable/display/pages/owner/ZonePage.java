package jackpottable.display.pages.owner;

import static jackpottable.display.widgets.ScreenWords.say;

import jackpottable.controller.owner.menu.DateChoices;
import jackpottable.controller.owner.menu.HouseText;
import jackpottable.controller.owner.menu.Region;
import jackpottable.display.widgets.Box;
import jackpottable.display.widgets.Button;
import jackpottable.display.widgets.Host;
import jackpottable.display.widgets.Page;
import jackpottable.display.widgets.Pager;
import jackpottable.display.widgets.Sheet;
import java.time.ZoneId;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;

/** Chooses a time zone: first a part of the world, then a city there. */
final class ZonePage implements Page {

    private final Pager pager = new Pager();
    private Optional<Region> region = Optional.empty();

    @Override
    public void draw(Sheet sheet) {
        region.ifPresentOrElse(chosen -> drawCities(sheet, chosen), () -> drawRegions(sheet));
    }

    private void drawRegions(Sheet sheet) {
        Box body = sheet.header(say(HouseText.ZONE), sheet.host()::close);
        Iterator<Box> cells =
                (sheet.portrait() ? body.rows(Region.values().length) : body.grid(3, 3, Box.GAP)).iterator();
        String present = sheet.host().snapshot().house().zoneInEffect().getId();
        for (Region part : Region.values()) {
            Button.of(say(part)).primaryIf(part.holds(present)).draw(sheet, cells.next(), () -> {
                region = Optional.of(part);
                pager.reveal(Math.max(0, part.zones().indexOf(present)));
            });
        }
    }

    private void drawCities(Sheet sheet, Region chosen) {
        Host host = sheet.host();
        Box body = sheet.header(say(chosen), () -> region = Optional.empty());
        String present = host.snapshot().house().zoneInEffect().getId();
        List<Box> cells = sheet.portrait() ? body.grid(2, 10, Box.GAP) : body.grid(4, 5, Box.GAP);
        pager.draw(
                sheet,
                chosen.zones(),
                cells,
                Layouts.pagerKeys(sheet),
                (zone, cell) -> Button.of(DateChoices.city(zone))
                        .primaryIf(zone.equals(present))
                        .draw(sheet, cell, () -> {
                            HouseChanges.change(host, house -> house.in(ZoneId.of(zone)));
                            host.close();
                        }));
    }
}

package jackpottable.display.pages.owner;

import static jackpottable.display.widgets.ScreenWords.say;

import jackpottable.controller.owner.OwnerService;
import jackpottable.controller.owner.menu.DateChoices;
import jackpottable.controller.owner.menu.HouseText;
import jackpottable.controller.owner.menu.MenuText;
import jackpottable.controller.text.Dates;
import jackpottable.controller.text.Phrase;
import jackpottable.display.widgets.Box;
import jackpottable.display.widgets.Button;
import jackpottable.display.widgets.Dial;
import jackpottable.display.widgets.Host;
import jackpottable.display.widgets.Page;
import jackpottable.display.widgets.Sheet;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.Stream;

/** Sets the date, the time and the time zone. */
final class DatePage implements Page {
    private static final int MINUTE_STEP = 5;

    private final OwnerService service;

    /** Empty until a dial is turned: till then they follow the clock. */
    private Optional<LocalDateTime> draft = Optional.empty();

    DatePage(OwnerService service) {
        this.service = service;
    }

    @Override
    public void draw(Sheet sheet) {
        Host host = sheet.host();
        Box body = sheet.header(say(MenuText.DATE), host::close);
        ZoneId zone = host.snapshot().house().zoneInEffect();
        LocalDateTime now = LocalDateTime.ofInstant(service.clock().now(), zone);
        Notes.remark(sheet, body.top(64), DateChoices.remark(host.snapshot().house(), service.clock()));
        LocalDateTime shown = draft.orElse(withinYears(now));
        Box controls = body.belowTop(64);
        double keysHeight = sheet.portrait() ? 152 : 72;
        drawDials(sheet, controls.aboveBottom(keysHeight + 16), shown);
        Box bar = controls.bottom(keysHeight);
        List<Box> keys = Layouts.halves(sheet, bar);
        Button.of(say(HouseText.ZONE_IS, DateChoices.city(zone.getId())))
                .draw(sheet, keys.getFirst(), () -> IdleLock.open(host, new ZonePage()));
        Button.of(say(HouseText.SET_DATE)).primary().draw(sheet, keys.getLast(), () -> set(host, zone));
    }

    private void drawDials(Sheet sheet, Box box, LocalDateTime shown) {
        List<Box> cells = sheet.portrait()
                ? box.rows(5)
                : Stream.concat(box.rows(2).getFirst().columns(3).stream(), box.rows(2).getLast().columns(2).stream())
                        .toList();
        drawDial(sheet, cells.get(0), HouseText.DAY, say(Dates.WEEKDAY.of(shown)), shown::plusDays);
        drawDial(
                sheet,
                cells.get(1),
                HouseText.MONTH,
                say(Dates.MONTH.of(shown)),
                turn -> shown.withMonth(shown.getMonth().plus(turn).getValue()));
        drawDial(sheet, cells.get(2), HouseText.YEAR, String.valueOf(shown.getYear()), shown::plusYears);
        drawDial(
                sheet,
                cells.get(3),
                HouseText.HOUR,
                twoDigits(shown.getHour()),
                turn -> shown.with(shown.toLocalTime().plusHours(turn)));
        drawDial(
                sheet,
                cells.get(4),
                HouseText.MINUTE,
                twoDigits(shown.getMinute()),
                turn -> shown.withMinute(nextMinute(shown, turn)));
    }

    private void drawDial(Sheet sheet, Box box, Phrase name, String value, IntFunction<LocalDateTime> turned) {
        new Dial(say(name), value).draw(sheet, box, turn -> draft = Optional.of(withinYears(turned.apply(turn))));
    }

    private static int nextMinute(LocalDateTime time, int turn) {
        int steps = turn > 0 ? time.getMinute() / MINUTE_STEP : Math.ceilDiv(time.getMinute(), MINUTE_STEP);
        return Math.floorMod((steps + turn) * MINUTE_STEP, 60);
    }

    private static LocalDateTime withinYears(LocalDateTime time) {
        return time.withYear(Math.clamp(time.getYear(), DateChoices.FIRST_YEAR, DateChoices.LAST_YEAR));
    }

    private void set(Host host, ZoneId zone) {
        LocalDateTime now = LocalDateTime.ofInstant(service.clock().now(), zone);
        Instant chosen = draft.map(time -> time.truncatedTo(ChronoUnit.MINUTES))
                .orElse(withinYears(now))
                .atZone(zone)
                .toInstant();
        ScreenReplies.await(host, service.setDate(chosen), _ -> {
            draft = Optional.empty();
            host.toast(say(HouseText.DATE_SET));
        });
    }

    private static String twoDigits(int number) {
        return String.format(Locale.ROOT, "%02d", number);
    }
}

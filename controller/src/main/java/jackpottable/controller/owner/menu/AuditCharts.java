package jackpottable.controller.owner.menu;

import jackpottable.controller.owner.OwnerService;
import jackpottable.controller.owner.menu.AuditChart.Bar;
import jackpottable.controller.storage.history.Audits;
import jackpottable.controller.storage.history.DiceFairness;
import jackpottable.controller.table.Snapshot;
import jackpottable.controller.text.Dates;
import jackpottable.controller.text.Message;
import jackpottable.hal.config.ButtonId;
import java.time.DayOfWeek;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Turns the audits into charts. */
public record AuditCharts(Audits audits, ZoneId zone, OwnerService service) {
    private static final int DAYS_SHOWN = 28;

    /** A bar's day starts in the morning, so that a night's games stand together. */
    private static final int FIRST_HOUR = 6;

    public static AuditCharts of(Snapshot snapshot, OwnerService service) {
        return new AuditCharts(snapshot.records().audits(), snapshot.house().zoneInEffect(), service);
    }

    public Message total() {
        return AuditText.TOTAL.with(
                audits.games(), audits.played().toHours(), audits.played().toMinutesPart());
    }

    public List<AuditChart> all() {
        return List.of(days(), hours(), lengths(), buttons(), dice());
    }

    /** Without a date to go by, the chart ends with the last day that had a game. */
    private AuditChart days() {
        LocalDate last = service.clock().trusted() || audits.gamesByDay().isEmpty()
                ? LocalDate.ofInstant(service.clock().now(), zone)
                : audits.gamesByDay().lastKey();
        LocalDate first = last.minusDays(DAYS_SHOWN - 1);
        List<Bar> bars = first.datesUntil(last.plusDays(1))
                .map(day -> new Bar(
                        AuditText.COUNT.with(day.getDayOfMonth()),
                        audits.gamesByDay().getOrDefault(day, 0L),
                        day.getDayOfWeek().compareTo(DayOfWeek.SATURDAY) >= 0))
                .toList();
        return new AuditChart(
                AuditText.DAYS, bars, AuditText.BY_DAY.with(Dates.DAY.of(first), Dates.DAY.of(last)), dateWarning());
    }

    private AuditChart hours() {
        List<Long> games = audits.gamesByHour();
        List<Bar> bars = IntStream.range(FIRST_HOUR, FIRST_HOUR + games.size())
                .map(hour -> hour % games.size())
                .mapToObj(hour -> new Bar(AuditText.COUNT.with(hour), games.get(hour), false))
                .toList();
        return new AuditChart(AuditText.HOURS, bars, AuditText.BY_HOUR.with(), dateWarning());
    }

    private AuditChart lengths() {
        List<Long> games = audits.gamesByLength();
        List<Bar> bars = IntStream.range(0, games.size())
                .mapToObj(step -> {
                    AuditText label = step == games.size() - 1 ? AuditText.LONGEST_STEP : AuditText.LENGTH_STEP;
                    int from = step * Audits.MINUTES_PER_STEP;
                    return new Bar(label.with(from, from + Audits.MINUTES_PER_STEP), games.get(step), false);
                })
                .toList();
        Message caption = audits.games() == 0
                ? AuditText.BY_LENGTH.with()
                : AuditText.AVERAGE_LENGTH.with(audits.played().toSeconds() / 60.0 / audits.games());
        return new AuditChart(AuditText.LENGTHS, bars, caption, Optional.empty());
    }

    /** Every button that is fitted, and any that once was. */
    private AuditChart buttons() {
        Stream<ButtonId> counted = audits.presses().keySet().stream().sorted(Comparator.comparing(ButtonId::label));
        List<Bar> bars = Stream.concat(service.buttons().stream().map(OwnerService.Fitted::button), counted)
                .distinct()
                .map(button -> new Bar(SelfTests.name(button), audits.presses().getOrDefault(button, 0L), false))
                .toList();
        return new AuditChart(AuditText.BUTTONS, bars, AuditText.BY_BUTTON.with(), Optional.empty());
    }

    private AuditChart dice() {
        List<Long> faces = audits.diceFaces();
        List<Bar> bars = IntStream.range(0, faces.size())
                .mapToObj(face -> new Bar(AuditText.COUNT.with(face + 1), faces.get(face), true))
                .toList();
        DiceFairness fairness = audits.fairness();
        return fairness.verdict() == DiceFairness.Verdict.SUSPECT
                ? new AuditChart(AuditText.DICE, bars, AuditText.BY_FACE.with(), Optional.of(fairness.message()))
                : new AuditChart(AuditText.DICE, bars, fairness.message(), Optional.empty());
    }

    private Optional<Message> dateWarning() {
        if (!service.clock().trusted()) {
            return Optional.of(AuditText.DATE_UNTRUSTED.with());
        }
        return audits.undatedGames() == 0
                ? Optional.empty()
                : Optional.of(AuditText.UNDATED.with(audits.undatedGames()));
    }
}

package jackpottable.web.owner;

import jackpottable.controller.faults.Fault;
import jackpottable.controller.game.BadgeShape;
import jackpottable.controller.game.BadgeShapes;
import jackpottable.controller.house.House;
import jackpottable.controller.owner.Finding;
import jackpottable.controller.owner.OwnerService;
import jackpottable.controller.owner.WebAccess;
import jackpottable.controller.owner.menu.AuditChart;
import jackpottable.controller.owner.menu.AuditCharts;
import jackpottable.controller.owner.menu.DateChoices;
import jackpottable.controller.owner.menu.HealthItem;
import jackpottable.controller.owner.menu.HouseText;
import jackpottable.controller.owner.menu.Region;
import jackpottable.controller.owner.menu.Remark;
import jackpottable.controller.owner.menu.Seasons;
import jackpottable.controller.owner.menu.SelfTests;
import jackpottable.controller.shows.lights.PlayerColour;
import jackpottable.controller.storage.history.Records;
import jackpottable.controller.storage.history.Season;
import jackpottable.controller.storage.pictures.Album;
import jackpottable.controller.storage.pictures.PictureSlot;
import jackpottable.controller.storage.pictures.PictureText;
import jackpottable.controller.storage.pictures.VenuePictures;
import jackpottable.controller.table.NameRules;
import jackpottable.controller.table.Snapshot;
import jackpottable.controller.text.Language;
import jackpottable.controller.text.Message;
import jackpottable.web.access.QrPath;
import jackpottable.web.page.PageContext;
import jackpottable.web.views.PictureLinks;
import java.net.URI;
import java.text.Collator;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What the open section shows. Each record has a type of the same name in {@code static/owner/types.d.ts}.
 *
 * @param findings empty while the doctor is at work
 */
record SectionViews(
        PageContext context,
        OwnerService service,
        SettingGroups settings,
        Optional<List<Finding>> findings,
        Language language) {
    record SectionView(
            OwnerSection section,
            List<SettingGroups.GroupView> groups,
            Optional<RemarkView> remark,
            Optional<Object> details) {}

    record RemarkView(String text, boolean warning) {}

    /** {@code dismissal} is what to send to take the warning down. */
    record HealthView(Finding.Verdict verdict, String title, List<String> lines, Optional<String> dismissal) {}

    record LinkView(URI link, QrPath code) {}

    record JoiningView(
            URI address, String code, boolean printed, LinkView join, URI tv, List<WebAccess.Visitor> visitors) {}

    record VoidableGame(UUID id, boolean voided) {}

    record RegularView(String name, PlayerColour colour, BadgeShape shape, boolean banned) {}

    record RegularsView(List<RegularView> players, String season, int nextSeason) {}

    record AuditsView(String total, List<ChartView> charts) {}

    record ChartView(String title, List<BarView> bars, String caption, Optional<String> warning) {}

    record BarView(String label, long count, boolean emphasised) {}

    record PicturesView(List<SlotView> slots, int maxBytes, String tooHeavy) {}

    record SlotView(PictureSlot slot, String title, Optional<String> link) {}

    record ZonesView(ZoneView chosen, List<RegionView> regions) {}

    record RegionView(String name, List<ZoneView> zones) {}

    record ZoneView(String id, String city) {
        ZoneView(String id) {
            this(id, DateChoices.city(id));
        }
    }

    record ButtonView(String name, String pin, boolean held, long presses) {}

    private static final Map<Region, List<ZoneView>> ZONES = Stream.of(Region.values())
            .collect(Collectors.toMap(
                    region -> region,
                    region -> region.zones().stream().map(ZoneView::new).toList()));

    /** Nobody reads it, and it must outlast a change of language. */
    static String dismissalOf(Fault fault) {
        return fault.message().in(Language.ENGLISH);
    }

    SectionView of(OwnerSection section) {
        return new SectionView(
                section,
                settings.views(section, language),
                remark(section).map(remark -> new RemarkView(say(remark.message()), remark.warning())),
                details(section));
    }

    private Optional<Remark> remark(OwnerSection section) {
        House house = snapshot().house();
        return switch (section) {
            case DATE -> Optional.of(DateChoices.remark(house, service.clock()));
            case TESTS -> Optional.of(SelfTests.aboutBuzzer(house, service));
            case RULES -> Optional.of(new Remark(HouseText.RULES_HINT.with(), false));
            case VENUE -> Optional.of(new Remark(VenuePictures.limits(), false));
            case BACKUP ->
                OwnerFiles.whyNoBackup(snapshot(), settings.games()).map(why -> new Remark(why.with(), true));
            default -> SettingGroups.pageOf(section).flatMap(page -> page.remark(house, service.clock()));
        };
    }

    private Optional<Object> details(OwnerSection section) {
        return switch (section) {
            case HEALTH ->
                Optional.of(HealthItem.all(snapshot().faults(), findings).stream()
                        .map(this::health)
                        .toList());
            case PHONES ->
                context.web().status() instanceof WebAccess.Status.On on ? Optional.of(joining(on)) : Optional.empty();
            case PAST_GAMES ->
                Optional.of(snapshot().records().latestGames().stream()
                        .filter(game -> !game.walkover())
                        .map(game -> new VoidableGame(game.id(), game.voided()))
                        .toList());
            case RECORDS -> Optional.of(regulars());
            case AUDITS -> Optional.of(audits());
            case VENUE -> Optional.of(pictures());
            case DATE -> Optional.of(zones());
            case TESTS ->
                Optional.of(service.buttons().stream().map(this::button).toList());
            case GUESTS, LANGUAGE, GAMES, RULES, PLAY, LOOK, SOUND, BACKUP, POWER -> Optional.empty();
        };
    }

    private HealthView health(HealthItem item) {
        return new HealthView(
                item.verdict(),
                say(item.title().with()),
                item.words().stream().map(this::say).flatMap(String::lines).toList(),
                item.dismissible().map(SectionViews::dismissalOf));
    }

    private JoiningView joining(WebAccess.Status.On on) {
        return new JoiningView(
                on.address(),
                on.joinCode(),
                context.keys().joinCodePrinted(),
                new LinkView(on.joinLink(), QrPath.of(on.joinLink())),
                on.tvLink(),
                on.visitors());
    }

    private RegularsView regulars() {
        Records records = snapshot().records();
        BadgeShapes shapes = snapshot().badgeShapes();
        return new RegularsView(
                NameRules.of(snapshot()).everyone().stream()
                        .map(player -> new RegularView(
                                player.name(),
                                player.colour(),
                                shapes.of(player),
                                records.regulars().isBanned(player.id())))
                        .toList(),
                say(Seasons.describe(records.season())),
                records.season().map(Season::number).orElse(0) + 1);
    }

    private AuditsView audits() {
        AuditCharts audits = AuditCharts.of(snapshot(), service);
        return new AuditsView(
                say(audits.total()), audits.all().stream().map(this::chart).toList());
    }

    private ChartView chart(AuditChart chart) {
        return new ChartView(
                say(chart.title().with()),
                chart.bars().stream()
                        .map(bar -> new BarView(say(bar.label()), bar.count(), bar.emphasised()))
                        .toList(),
                say(chart.caption()),
                chart.warning().map(this::say));
    }

    private PicturesView pictures() {
        Album album = service.pictures().current();
        return new PicturesView(
                Stream.of(PictureSlot.values())
                        .map(slot -> new SlotView(
                                slot, say(slot.title()), album.in(slot).map(PictureLinks::to)))
                        .toList(),
                VenuePictures.MAX_BYTES,
                say(PictureText.TOO_HEAVY.with(VenuePictures.MAX_MEGABYTES)));
    }

    private ZonesView zones() {
        return new ZonesView(
                new ZoneView(snapshot().house().zoneInEffect().getId()),
                ZONES.entrySet().stream()
                        .map(region -> new RegionView(region.getKey().in(language), region.getValue()))
                        .sorted(Comparator.comparing(RegionView::name, Collator.getInstance(language.locale())))
                        .toList());
    }

    private ButtonView button(OwnerService.Fitted fitted) {
        return new ButtonView(
                say(SelfTests.name(fitted.button())),
                fitted.pin(),
                snapshot().held().contains(fitted.button()),
                snapshot().records().audits().presses().getOrDefault(fitted.button(), 0L));
    }

    private Snapshot snapshot() {
        return settings.snapshot();
    }

    private String say(Message message) {
        return message.in(language);
    }
}

package jackpottable.web.owner;

import jackpottable.controller.owner.OwnerService;
import jackpottable.controller.owner.WebAccess;
import jackpottable.controller.owner.menu.BackupPageText;
import jackpottable.controller.owner.menu.DateChoices;
import jackpottable.controller.owner.menu.HousePage;
import jackpottable.controller.owner.menu.HouseText;
import jackpottable.controller.owner.menu.MenuText;
import jackpottable.controller.owner.menu.PhonesText;
import jackpottable.controller.owner.menu.RecordsText;
import jackpottable.controller.table.Snapshot;
import jackpottable.controller.text.Language;
import jackpottable.controller.text.Message;
import jackpottable.controller.text.Phrase;
import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.Stream;

/** The page's menu, in which each section says how it stands. */
record MenuTiles(SettingGroups settings, OwnerService service, WebAccess.Status web, Language language) {
    record MenuTile(OwnerSection section, String title, String summary, boolean alarming) {}

    List<MenuTile> all() {
        return Stream.of(OwnerSection.values()).map(this::tile).toList();
    }

    private MenuTile tile(OwnerSection section) {
        Snapshot snapshot = settings.snapshot();
        boolean alarming = (section == OwnerSection.HEALTH && !snapshot.faults().isEmpty())
                || (section == OwnerSection.DATE && !service.clock().trusted());
        BiFunction<Phrase, Message, MenuTile> tile =
                (title, summary) -> new MenuTile(section, title.with().in(language), summary.in(language), alarming);
        return switch (section) {
            case HEALTH ->
                tile.apply(
                        MenuText.HEALTH,
                        MenuText.HEALTH_SUMMARY.with(snapshot.faults().size()));
            case GUESTS ->
                tile.apply(
                        OwnerText.GUESTS,
                        snapshot.party().locked()
                                ? OwnerText.GUESTS_LOCKED.with()
                                : OwnerText.GUESTS_SUMMARY.with(
                                        snapshot.party().members().size()));
            case PHONES ->
                tile.apply(
                        PhonesText.TITLE,
                        web instanceof WebAccess.Status.On on
                                ? PhonesText.CONNECTED.with(on.visitors().size())
                                : PhonesText.UNREACHABLE.with());
            case PAST_GAMES -> tile.apply(OwnerText.GAMES, OwnerText.GAMES_SUMMARY.with());
            case RECORDS ->
                tile.apply(
                        RecordsText.TITLE,
                        RecordsText.SUMMARY.with(
                                snapshot.records().regulars().players().size()));
            case AUDITS ->
                tile.apply(
                        MenuText.AUDITS,
                        MenuText.AUDITS_SUMMARY.with(snapshot.records().audits().games()));
            case LANGUAGE ->
                tile.apply(
                        HouseText.LANGUAGE,
                        HouseText.LANGUAGE_NAME.with(snapshot.house().language().ownName()));
            case VENUE ->
                tile.apply(OwnerText.VENUE, service.pictures().current().summary());
            case RULES -> tile.apply(MenuText.RULES, MenuText.RULES_SUMMARY.with());
            case GAMES, PLAY, LOOK, SOUND -> {
                HousePage page = SettingGroups.pageOf(section).orElseThrow();
                yield tile.apply(page.title(), page.summary(settings.house()));
            }
            case DATE -> tile.apply(MenuText.DATE, DateChoices.summary(snapshot.house(), service.clock()));
            case TESTS -> tile.apply(MenuText.TESTS, MenuText.TESTS_SUMMARY.with());
            case BACKUP -> tile.apply(BackupPageText.TITLE, OwnerText.BACKUP_SUMMARY.with());
            case POWER -> tile.apply(OwnerText.POWER, OwnerText.POWER_SUMMARY.with());
        };
    }
}

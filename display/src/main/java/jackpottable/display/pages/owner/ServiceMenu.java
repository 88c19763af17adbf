package jackpottable.display.pages.owner;

import static jackpottable.display.widgets.ScreenWords.say;

import jackpottable.controller.house.House;
import jackpottable.controller.house.WallClock;
import jackpottable.controller.owner.OwnerService;
import jackpottable.controller.owner.WebAccess;
import jackpottable.controller.owner.menu.BackupPageText;
import jackpottable.controller.owner.menu.DateChoices;
import jackpottable.controller.owner.menu.HousePage;
import jackpottable.controller.owner.menu.HouseSettings;
import jackpottable.controller.owner.menu.HouseText;
import jackpottable.controller.owner.menu.MenuText;
import jackpottable.controller.owner.menu.PhonesText;
import jackpottable.controller.owner.menu.RecordsText;
import jackpottable.controller.storage.history.Audits;
import jackpottable.controller.storage.pictures.PictureText;
import jackpottable.controller.table.Snapshot;
import jackpottable.display.game.GameScreens;
import jackpottable.display.widgets.Box;
import jackpottable.display.widgets.Button;
import jackpottable.display.widgets.Host;
import jackpottable.display.widgets.Icon;
import jackpottable.display.widgets.Page;
import jackpottable.display.widgets.SettingControls;
import jackpottable.display.widgets.Sheet;
import jackpottable.display.widgets.TouchArea;
import java.util.Iterator;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/** All that the owner can see and change, on one screen. */
record ServiceMenu(OwnerService service, List<GameScreens<?>> games) implements Page {
    @Override
    public void draw(Sheet sheet) {
        Host host = sheet.host();
        Box body = sheet.header(say(MenuText.TITLE), host::close);
        Box corner =
                sheet.bounds().top(TouchArea.MIN_SIZE).right(sheet.portrait() ? 2 * TouchArea.MIN_SIZE + Box.GAP : 260);
        Button shutDown = sheet.portrait()
                ? Button.icon(Icon.POWER, say(MenuText.SHUT_DOWN))
                : Button.of(say(MenuText.SHUT_DOWN)).quiet().with(Icon.POWER);
        shutDown.draw(sheet, corner.afterLeft(TouchArea.MIN_SIZE), () -> ShutdownPage.ask(host, service));
        // A globe, for an owner who cannot read the language that the table is in.
        Button.icon(Icon.GLOBE, say(HouseText.LANGUAGE))
                .draw(sheet, corner.left(TouchArea.MIN_SIZE), () -> IdleLock.open(host, new LanguagePage()));
        Iterator<Box> cells = (sheet.portrait() ? body.grid(2, 8, Box.GAP) : body.grid(4, 4, Box.GAP)).iterator();
        Stream.of(choices(host), upkeep(host.snapshot()), backup())
                .flatMap(Function.identity())
                .forEach(tile -> tile.draw(sheet, cells.next()));
    }

    private Stream<Tile> choices(Host host) {
        House house = host.snapshot().house();
        WallClock clock = service.clock();
        HouseSettings settings = HouseChanges.settings(host);
        String date = say(DateChoices.summary(house, clock));
        return Stream.of(
                new Tile(
                        Icon.PEN,
                        MenuText.NAME,
                        house.name(),
                        () -> SettingControls.keyboard(
                                settings.name(), changed -> HouseChanges.change(host, _ -> changed))),
                new Tile(
                        Icon.PICTURE,
                        PictureText.TITLE,
                        say(service.pictures().current().summary()),
                        () -> new PicturesPage(service)),
                new Tile(Icon.CLOCK, MenuText.DATE, date, () -> new DatePage(service)).alarmingIf(!clock.trusted()),
                tile(Icon.CROWN, HousePage.GAMES, settings),
                new Tile(Icon.SLIDERS, MenuText.RULES, say(MenuText.RULES_SUMMARY), () -> new RulesPage(games)),
                tile(Icon.PLAY, HousePage.PLAY, settings),
                new Tile(Icon.SUN, MenuText.LOOK, say(HousePage.LOOK.summary(settings)), LookPage::new),
                tile(Icon.SOUND, HousePage.SOUND, settings),
                new Tile(Icon.PHONE, PhonesText.TITLE, PhonesPage.summary(host), PhonesPage::new)
                        .alarmingIf(host.web().status() instanceof WebAccess.Status.Unreachable));
    }

    private Stream<Tile> upkeep(Snapshot snapshot) {
        Audits audits = snapshot.records().audits();
        int faults = snapshot.faults().size();
        String played = say(MenuText.AUDITS_SUMMARY, audits.games());
        return Stream.of(
                new Tile(Icon.CHART, MenuText.AUDITS, played, () -> new AuditsPage(service)),
                new Tile(
                        Icon.PERSON,
                        RecordsText.TITLE,
                        say(
                                RecordsText.SUMMARY,
                                snapshot.records().regulars().players().size()),
                        () -> new RecordsPage(games)),
                new Tile(Icon.CHECK, MenuText.TESTS, say(MenuText.TESTS_SUMMARY), () -> new TestsPage(service)),
                new Tile(
                                Icon.PULSE,
                                MenuText.HEALTH,
                                say(MenuText.HEALTH_SUMMARY, faults),
                                () -> new HealthPage(service))
                        .alarmingIf(faults > 0),
                new Tile(Icon.LOCK, PinText.CHANGE_PIN, say(MenuText.PIN_SUMMARY), () -> new ChangePinPage(service)),
                new Tile(Icon.UNDO, MenuText.RESET, say(MenuText.RESET_SUMMARY), ResetPage::new));
    }

    private Stream<Tile> backup() {
        return service.backups().stream()
                .map(backups -> new Tile(
                        Icon.STICK, BackupPageText.TITLE, say(BackupPageText.SUMMARY), () -> new BackupPage(backups)));
    }

    private Tile tile(Icon icon, HousePage page, HouseSettings settings) {
        return new Tile(icon, page.title(), say(page.summary(settings)), () -> new SettingsPage(page, service.clock()));
    }
}

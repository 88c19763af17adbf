package jackpottable.web.owner;

import com.fasterxml.jackson.databind.JsonNode;
import jackpottable.controller.game.Game;
import jackpottable.controller.game.GameId;
import jackpottable.controller.game.Games;
import jackpottable.controller.game.Options;
import jackpottable.controller.house.House;
import jackpottable.controller.house.Setting;
import jackpottable.controller.owner.menu.HousePage;
import jackpottable.controller.owner.menu.HouseSettings;
import jackpottable.controller.table.OwnerCommand;
import jackpottable.controller.table.Snapshot;
import jackpottable.controller.text.Language;
import java.util.List;
import java.util.Optional;

/** The settings that each section shows, and the commands that change them. */
record SettingGroups(Snapshot snapshot, Games games, boolean hasScreen) {
    /** The house rules have a group for each game; other sections have one at most, with no game or title. */
    record GroupView(Optional<GameId> game, Optional<String> title, List<SettingView> settings) {}

    record SettingChange(OwnerSection section, Optional<GameId> game, String key, JsonNode value) {}

    static Optional<HousePage> pageOf(OwnerSection section) {
        return Optional.ofNullable(
                switch (section) {
                    case GAMES -> HousePage.GAMES;
                    case PLAY -> HousePage.PLAY;
                    case LOOK -> HousePage.LOOK;
                    case SOUND -> HousePage.SOUND;
                    default -> null;
                });
    }

    HouseSettings house() {
        return new HouseSettings(snapshot.house(), games);
    }

    List<GroupView> views(OwnerSection section, Language language) {
        if (section == OwnerSection.RULES) {
            return games.all().stream()
                    .map(game -> new GroupView(
                            Optional.of(game.id()),
                            Optional.of(game.title().in(language)),
                            views(rulesOf(game), language)))
                    .toList();
        }
        List<Setting<House>> settings = houseSettings(section);
        return settings.isEmpty()
                ? List.of()
                : List.of(new GroupView(Optional.empty(), Optional.empty(), views(settings, language)));
    }

    List<OwnerCommand> commandsFor(SettingChange change) {
        return change.game()
                .map(id -> List.of(changeRules(games.get(id), change)))
                .orElseGet(() -> house().commandsFor(
                                SettingView.apply(houseSettings(change.section()), change.key(), change.value())));
    }

    private List<Setting<House>> houseSettings(OwnerSection section) {
        return switch (section) {
            case LANGUAGE -> List.of(house().language());
            case VENUE -> List.of(house().name());
            // With no screen, an owner who switched the web off would have no menu left.
            case PHONES ->
                hasScreen ? List.of(house().phonesOn(), house().realButtonOnly()) : List.of(house().realButtonOnly());
            default -> pageOf(section).map(page -> page.settings(house())).orElse(List.of());
        };
    }

    private <O extends Options> OwnerCommand changeRules(Game<O, ?> game, SettingChange change) {
        return new OwnerCommand.ChangeHouseRules(
                game.id(), SettingView.apply(rulesOf(game), change.key(), change.value()));
    }

    private <O extends Options> List<Setting<O>> rulesOf(Game<O, ?> game) {
        return game.settings(snapshot.preferences().rulesFor(game));
    }

    private static List<SettingView> views(List<? extends Setting<?>> settings, Language language) {
        return settings.stream()
                .map(setting -> SettingView.of(setting, language))
                .toList();
    }
}

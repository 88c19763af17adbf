package jackpottable.controller.owner.menu;

import jackpottable.controller.house.House;
import jackpottable.controller.house.Setting;
import jackpottable.controller.house.WallClock;
import jackpottable.controller.text.Dates;
import jackpottable.controller.text.Message;
import jackpottable.controller.text.Phrase;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The pages of settings that the service menu and the owner's page both have. */
public enum HousePage {
    GAMES(MenuText.GAMES),
    PLAY(MenuText.PLAY),
    LOOK(MenuText.LOOK),
    SOUND(MenuText.SOUND);

    private final MenuText title;

    HousePage(MenuText title) {
        this.title = title;
    }

    public Phrase title() {
        return title;
    }

    public List<Setting<House>> settings(HouseSettings all) {
        return switch (this) {
            case GAMES -> all.offers();
            case PLAY -> all.play();
            case LOOK ->
                Stream.concat(Stream.of(all.theme()), all.lights().stream()).toList();
            case SOUND -> all.sound();
        };
    }

    /** How its settings stand, in a few words. */
    public Message summary(HouseSettings all) {
        House house = all.house();
        return switch (this) {
            case GAMES ->
                MenuText.GAMES_SUMMARY.with(
                        all.games().offered(house).size(), all.games().all().size());
            case PLAY -> HouseSettings.wording(house.play().pace());
            case LOOK ->
                MenuText.LOOK_SUMMARY.with(
                        HouseSettings.wording(house.style().theme()),
                        house.style().brightness());
            case SOUND -> soundSummary(house.sound());
        };
    }

    /** What is worth knowing about them just now. */
    public Optional<Remark> remark(House house, WallClock clock) {
        if (this != SOUND || house.sound().quietHours().isEmpty()) {
            return Optional.empty();
        }
        if (!clock.trusted()) {
            return Optional.of(Remark.warning(HouseText.QUIET_NEEDS_DATE.with()));
        }
        return house.quietNow(clock) ? Optional.of(Remark.hint(HouseText.QUIET_NOW.with())) : Optional.empty();
    }

    private static Message soundSummary(House.Sound sound) {
        return sound.quietHours()
                .filter(_ -> sound.volume() > 0)
                .map(hours -> MenuText.SOUND_QUIET.with(sound.volume(), Dates.TIME.of(hours.from())))
                .orElseGet(() -> HouseSettings.level(sound.volume()));
    }
}

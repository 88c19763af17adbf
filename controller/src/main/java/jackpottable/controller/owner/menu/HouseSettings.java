package jackpottable.controller.owner.menu;

import jackpottable.controller.game.Game;
import jackpottable.controller.game.Games;
import jackpottable.controller.house.House;
import jackpottable.controller.house.Pace;
import jackpottable.controller.house.ScreenTurning;
import jackpottable.controller.house.Setting;
import jackpottable.controller.house.Theme;
import jackpottable.controller.table.OwnerCommand;
import jackpottable.controller.text.Language;
import jackpottable.controller.text.Message;
import jackpottable.controller.text.Refusal;
import java.time.Duration;
import java.time.LocalTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Every choice of the house's, page by page. */
public record HouseSettings(House house, Games games) {
    private static final int NO_TIMER = 0;
    private static final List<Integer> TIMER_SECONDS =
            List.of(NO_TIMER, 10, 15, 20, 30, 45, 60, 90, 120, 180, 300, 600);
    private static final House.QuietHours FIRST_QUIET_HOURS =
            new House.QuietHours(LocalTime.of(23, 0), LocalTime.of(8, 0));

    /** Nobody wants to erase the factory's name letter by letter. */
    public Setting.Line<House> name() {
        String typed = house.name().equals(House.DEFAULT.name()) ? "" : house.name();
        return new Setting.Line<>(MenuText.NAME.with(), typed, House.MAX_NAME_LENGTH, house::named);
    }

    public Setting.OneOf<House> language() {
        return Setting.OneOf.among(
                HouseText.LANGUAGE,
                Language.all(),
                language -> HouseText.LANGUAGE_NAME.with(language.ownName()),
                house.language(),
                house::speaking);
    }

    List<Setting<House>> offers() {
        List<Setting<House>> settings = new ArrayList<>();
        for (Game<?, ?> game : games.all()) {
            settings.add(new Setting.OnOff<>(
                    game.title(),
                    HouseText.GAME_OFFERED_HINT.with(),
                    games.offers(house, game.id()),
                    on -> offering(game, on)));
        }
        List<Game<?, ?>> byButton =
                games.offered(house).stream().filter(Game::playsByButton).toList();
        if (byButton.size() > 1) {
            settings.add(Setting.OneOf.among(
                    HouseText.BUTTON_GAME,
                    byButton,
                    Game::title,
                    games.buttonGame(house),
                    game -> house.with(house.play().withButtonGame(game.id().name()))));
        }
        return settings;
    }

    List<Setting<House>> play() {
        House.Play play = house.play();
        int timerSeconds =
                play.turnTimer().map(timer -> (int) timer.toSeconds()).orElse(NO_TIMER);
        return List.of(
                Setting.OneOf.among(
                        HouseText.PACE,
                        List.of(Pace.values()),
                        HouseSettings::wording,
                        play.pace(),
                        pace -> house.with(play.with(pace))),
                new Setting.Steps<>(
                                HouseText.TURN_TIMER,
                                TIMER_SECONDS,
                                HouseSettings::timerWording,
                                timerSeconds,
                                seconds -> house.with(play.withTurnTimer(timer(seconds))))
                        .explained(HouseText.TURN_TIMER_HINT),
                new Setting.OnOff<>(
                        HouseText.ODDS, HouseText.ODDS_HINT, play.odds(), on -> house.with(play.withOdds(on))),
                new Setting.OnOff<>(
                        HouseText.RUDE_NAMES,
                        HouseText.RUDE_NAMES_HINT,
                        play.rudeNames(),
                        on -> house.with(play.allowingRudeNames(on))),
                Setting.OneOf.among(
                        HouseText.TURN_SCREEN,
                        List.of(ScreenTurning.values()),
                        HouseSettings::wording,
                        play.turnScreen(),
                        turning -> house.with(play.with(turning))));
    }

    public Setting.OneOf<House> theme() {
        House.Style style = house.style();
        return Setting.OneOf.among(
                HouseText.THEME,
                List.of(Theme.values()),
                HouseSettings::wording,
                style.theme(),
                theme -> house.with(
                        new House.Style(theme, style.brightness(), style.reducedMotion(), style.colourBlindSafe())));
    }

    /** All of the look but its theme. */
    public List<Setting<House>> lights() {
        Theme theme = house.style().theme();
        int brightness = house.style().brightness();
        boolean calm = house.style().reducedMotion();
        boolean safe = house.style().colourBlindSafe();
        return List.of(
                new Setting.Steps<>(
                        HouseText.BRIGHTNESS,
                        Setting.Steps.range(10, 100, 10),
                        HouseText.PERCENT::with,
                        brightness,
                        to -> house.with(new House.Style(theme, to, calm, safe))),
                new Setting.OnOff<>(
                        HouseText.REDUCED_MOTION,
                        HouseText.REDUCED_MOTION_HINT,
                        calm,
                        on -> house.with(new House.Style(theme, brightness, on, safe))),
                new Setting.OnOff<>(
                        HouseText.COLOUR_BLIND_SAFE,
                        HouseText.COLOUR_BLIND_SAFE_HINT,
                        safe,
                        on -> house.with(new House.Style(theme, brightness, calm, on))));
    }

    public Setting.Steps<House> volume() {
        House.Sound sound = house.sound();
        return new Setting.Steps<>(
                HouseText.VOLUME,
                Setting.Steps.range(0, 100, 10),
                HouseSettings::level,
                sound.volume(),
                to -> house.with(new House.Sound(to, sound.quietHours(), sound.attract(), sound.speaker())));
    }

    List<Setting<House>> sound() {
        int volume = house.sound().volume();
        Optional<House.QuietHours> quiet = house.sound().quietHours();
        boolean attract = house.sound().attract();
        boolean speaker = house.sound().speaker();
        List<Setting<House>> settings = new ArrayList<>(List.of(
                volume(),
                new Setting.OnOff<>(
                        HouseText.SPEAKER,
                        HouseText.SPEAKER_HINT,
                        speaker,
                        on -> house.with(new House.Sound(volume, quiet, attract, on))),
                new Setting.OnOff<>(
                        HouseText.ATTRACT,
                        HouseText.ATTRACT_HINT,
                        attract,
                        on -> house.with(new House.Sound(volume, quiet, on, speaker))),
                new Setting.OnOff<>(
                        HouseText.QUIET_HOURS,
                        HouseText.QUIET_HOURS_HINT,
                        quiet.isPresent(),
                        on -> quietDuring(on ? Optional.of(FIRST_QUIET_HOURS) : Optional.empty()))));
        quiet.ifPresent(hours -> {
            settings.add(new Setting.TimeOfDay<>(
                    HouseText.QUIET_FROM.with(), hours.from(), from -> quietBetween(from, hours.until())));
            settings.add(new Setting.TimeOfDay<>(
                    HouseText.QUIET_UNTIL.with(), hours.until(), until -> quietBetween(hours.from(), until)));
        });
        return settings;
    }

    public Setting.OnOff<House> phonesOn() {
        House.Phones phones = house.phones();
        return new Setting.OnOff<>(
                PhonesText.SWITCH,
                PhonesText.SWITCH_HINT,
                phones.on(),
                on -> house.with(new House.Phones(on, phones.realButtonOnly())));
    }

    public Setting.OnOff<House> realButtonOnly() {
        House.Phones phones = house.phones();
        return new Setting.OnOff<>(
                PhonesText.REAL_BUTTON,
                PhonesText.REAL_BUTTON_HINT,
                phones.realButtonOnly(),
                only -> house.with(new House.Phones(phones.on(), only)));
    }

    /** What to tell the table. A change to how it sounds is heard at once. */
    public List<OwnerCommand> commandsFor(House changed) {
        OwnerCommand change = new OwnerCommand.ChangeHouse(changed);
        boolean audible = changed.sound().volume() != house.sound().volume()
                || changed.sound().speaker() != house.sound().speaker();
        return audible ? List.of(change, OwnerCommand.Simple.TEST_BUZZER) : List.of(change);
    }

    static Message wording(Pace pace) {
        return switch (pace) {
            case RELAXED -> HouseText.RELAXED.with();
            case NORMAL -> HouseText.NORMAL.with();
            case BRISK -> HouseText.BRISK.with();
            case INSTANT -> HouseText.INSTANT.with();
        };
    }

    static Message wording(ScreenTurning turning) {
        return switch (turning) {
            case OFF -> HouseText.NEVER_TURNS.with();
            case TWO_SIDES -> HouseText.TWO_SIDES.with();
            case FOUR_SIDES -> HouseText.FOUR_SIDES.with();
        };
    }

    static Message wording(Theme theme) {
        return switch (theme) {
            case FELT -> HouseText.FELT.with();
            case NEON -> HouseText.NEON.with();
            case OCEAN -> HouseText.OCEAN.with();
        };
    }

    static Message level(int volume) {
        return volume == 0 ? HouseText.OFF.with() : HouseText.PERCENT.with(volume);
    }

    private House offering(Game<?, ?> game, boolean offered) {
        House changed = house.with(house.play().offering(game.id().name(), offered));
        if (games.offered(changed).stream().noneMatch(Game::playsByButton)) {
            throw new Refusal(HouseText.LAST_BUTTON_GAME);
        }
        return changed;
    }

    /** The two ends never meet, which could mean always as well as never. */
    private House quietBetween(LocalTime from, LocalTime until) {
        return from.equals(until) ? house : quietDuring(Optional.of(new House.QuietHours(from, until)));
    }

    private House quietDuring(Optional<House.QuietHours> hours) {
        House.Sound sound = house.sound();
        return house.with(new House.Sound(sound.volume(), hours, sound.attract(), sound.speaker()));
    }

    private static Optional<Duration> timer(int seconds) {
        return seconds == NO_TIMER ? Optional.empty() : Optional.of(Duration.ofSeconds(seconds));
    }

    private static Message timerWording(int seconds) {
        if (seconds == NO_TIMER) {
            return HouseText.OFF.with();
        }
        return seconds % 60 == 0 ? HouseText.MINUTES.with(seconds / 60) : HouseText.SECONDS.with(seconds);
    }
}

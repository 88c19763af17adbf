package jackpottable.controller.settings;

import jackpottable.controller.game.GameId;
import jackpottable.controller.house.House;
import jackpottable.controller.house.Pace;
import jackpottable.controller.house.ScreenTurning;
import jackpottable.controller.house.Theme;
import jackpottable.controller.text.Alternatives;
import jackpottable.controller.text.Language;
import jackpottable.controller.text.Refusal;
import jackpottable.controller.text.Spelling;
import java.time.Duration;
import java.util.List;

/** The keys that the owner can also change on screen. */
final class HouseSections {
    private static final ValueType<Duration> TURN_TIMER =
            LengthsOfTime.length(Duration.ofSeconds(5), Duration.ofMinutes(10));

    private static final ValueType<Language> LANGUAGE = ValueType.worded(
            text -> Language.named(text)
                    .orElseThrow(() -> new Refusal(
                            SettingsRefusal.NOT_A_CHOICE,
                            Location.excerpt(text),
                            new Alternatives(
                                    Language.all().stream().map(Language::code).toList()))),
            Language::code);

    private HouseSections() {}

    static String name(Section file) {
        return file.read("name", ValueType.text(House::checkedName), House.DEFAULT.name());
    }

    /** The name, the lamps' brightness and the choices for phones stand earlier in the file. */
    static House read(Section file, String name, int brightness, House.Phones phones, List<GameSection<?>> games) {
        return new House(
                name,
                file.read("language", LANGUAGE, House.DEFAULT.language()),
                file.read("timeZone", TimeZones.ZONE.orNone(), House.DEFAULT.zone()),
                style(file.section("style"), brightness),
                sound(file.section("sound")),
                play(file.section("play"), games),
                phones);
    }

    private static House.Style style(Section style, int brightness) {
        House.Style usual = House.DEFAULT.style();
        return new House.Style(
                style.read("theme", Keywords.oneOf(Theme.class), usual.theme()),
                brightness,
                style.read("reducedMotion", Keywords.YES_OR_NO, usual.reducedMotion()),
                style.read("colourBlindSafe", Keywords.YES_OR_NO, usual.colourBlindSafe()));
    }

    private static House.Sound sound(Section sound) {
        House.Sound usual = House.DEFAULT.sound();
        return new House.Sound(
                sound.read("volume", Numbers.PERCENT, usual.volume()),
                sound.read("quietHours", TimesOfDay.QUIET_HOURS.orNone(), usual.quietHours()),
                sound.read("attract", Keywords.YES_OR_NO, usual.attract()),
                sound.read("speaker", Keywords.YES_OR_NO, usual.speaker()));
    }

    private static House.Play play(Section play, List<GameSection<?>> games) {
        House.Play usual = House.DEFAULT.play();
        return new House.Play(
                play.read("pace", Keywords.oneOf(Pace.class), usual.pace()),
                play.read("turnTimer", TURN_TIMER.orNone(), usual.turnTimer()),
                play.read("odds", Keywords.YES_OR_NO, usual.odds()),
                play.read("buttonGame", buttonGame(games).orNone(), usual.buttonGame()),
                usual.withdrawnGames(),
                usual.rudeNames(),
                play.read("turnScreen", Keywords.oneOf(ScreenTurning.class), usual.turnScreen()));
    }

    private static ValueType<String> buttonGame(List<GameSection<?>> games) {
        List<String> names = games.stream()
                .flatMap(game -> game.buttonGame().stream())
                .map(GameId::name)
                .toList();
        return ValueType.keyword(
                text -> names.stream()
                        .filter(name -> Spelling.plain(name).equals(Spelling.plain(text)))
                        .findFirst()
                        .orElseThrow(() -> new Refusal(SettingsRefusal.NOT_A_CHOICE, text, String.join(", ", names))),
                name -> name);
    }
}

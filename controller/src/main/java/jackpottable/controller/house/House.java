package jackpottable.controller.house;

import jackpottable.controller.text.Language;
import jackpottable.controller.text.Refusal;
import jackpottable.hal.config.LedWiring;
import java.time.Duration;
import java.time.LocalTime;
import java.time.ZoneId;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;

/** What the owner may change on screen. The settings file gives the defaults. */
public record House(
        String name, Language language, Optional<ZoneId> zone, Style style, Sound sound, Play play, Phones phones) {
    public static final int MAX_NAME_LENGTH = 60;
    public static final House DEFAULT = new House(
            "Jackpot Table",
            Language.ENGLISH,
            Optional.empty(),
            new Style(Theme.FELT, LedWiring.REFERENCE.brightness(), false, false),
            new Sound(100, Optional.empty(), false, false),
            new Play(Pace.NORMAL, Optional.empty(), true),
            new Phones(false, false));

    /** Brightness is the lamps', in percent. */
    public record Style(Theme theme, int brightness, boolean reducedMotion, boolean colourBlindSafe) {}

    /**
     * Volume is in percent.
     *
     * @param attract whether an idle table makes sounds
     * @param speaker whether tunes also go to a USB or HDMI speaker
     */
    public record Sound(int volume, Optional<QuietHours> quietHours, boolean attract, boolean speaker) {}

    /**
     * How games run.
     *
     * @param odds whether the screen shows each player's live chance of winning
     * @param buttonGame the name of the game that the roll button starts on an idle table; empty for the first game
     * @param withdrawnGames the names of those that guests are not offered
     * @param rudeNames whether guests may use them
     */
    public record Play(
            Pace pace,
            Optional<Duration> turnTimer,
            boolean odds,
            Optional<String> buttonGame,
            Set<String> withdrawnGames,
            boolean rudeNames,
            ScreenTurning turnScreen) {
        public Play(Pace pace, Optional<Duration> turnTimer, boolean odds) {
            this(pace, turnTimer, odds, Optional.empty(), Set.of(), false, ScreenTurning.OFF);
        }

        public Play with(Pace changed) {
            return new Play(changed, turnTimer, odds, buttonGame, withdrawnGames, rudeNames, turnScreen);
        }

        public Play withTurnTimer(Optional<Duration> changed) {
            return new Play(pace, changed, odds, buttonGame, withdrawnGames, rudeNames, turnScreen);
        }

        public Play withOdds(boolean changed) {
            return new Play(pace, turnTimer, changed, buttonGame, withdrawnGames, rudeNames, turnScreen);
        }

        public Play withButtonGame(String changed) {
            return new Play(pace, turnTimer, odds, Optional.of(changed), withdrawnGames, rudeNames, turnScreen);
        }

        public Play with(ScreenTurning changed) {
            return new Play(pace, turnTimer, odds, buttonGame, withdrawnGames, rudeNames, changed);
        }

        public Play allowingRudeNames(boolean changed) {
            return new Play(pace, turnTimer, odds, buttonGame, withdrawnGames, changed, turnScreen);
        }

        public boolean offers(String game) {
            return !withdrawnGames.contains(game);
        }

        public Play offering(String game, boolean offered) {
            Set<String> changed = new HashSet<>(withdrawnGames);
            if (offered) {
                changed.remove(game);
            } else {
                changed.add(game);
            }
            return new Play(pace, turnTimer, odds, buttonGame, Set.copyOf(changed), rudeNames, turnScreen);
        }
    }

    /**
     * Phones and the TV.
     *
     * @param on whether the table serves its pages at all
     * @param realButtonOnly phones cannot roll: the dice are thrown with the table's own button
     */
    public record Phones(boolean on, boolean realButtonOnly) {}

    /** May run past midnight. */
    public record QuietHours(LocalTime from, LocalTime until) {
        public boolean cover(LocalTime time) {
            boolean started = !time.isBefore(from);
            boolean ended = !time.isBefore(until);
            return until.isAfter(from) ? started && !ended : started || !ended;
        }
    }

    /** The venue's name without space around it. Throws a {@link Refusal} if it could not be shown. */
    public static String checkedName(String name) {
        String stripped = name.strip();
        if (stripped.isEmpty()
                || stripped.codePointCount(0, stripped.length()) > MAX_NAME_LENGTH
                || stripped.codePoints()
                        .anyMatch(each ->
                                Character.isISOControl(each) || Character.getType(each) == Character.SURROGATE)) {
            throw new Refusal(HouseRefusal.BAD_NAME, MAX_NAME_LENGTH);
        }
        return stripped;
    }

    /** The chosen time zone, or else the system's. */
    public ZoneId zoneInEffect() {
        return zone.orElseGet(ZoneId::systemDefault);
    }

    /** A guessed time of day would silence the table at random, so quiet hours need a trusted one. */
    public boolean quietNow(WallClock clock) {
        return clock.trusted()
                && sound.quietHours()
                        .filter(hours -> hours.cover(LocalTime.ofInstant(clock.now(), zoneInEffect())))
                        .isPresent();
    }

    public House named(String changed) {
        return new House(checkedName(changed), language, zone, style, sound, play, phones);
    }

    public House speaking(Language changed) {
        return new House(name, changed, zone, style, sound, play, phones);
    }

    public House in(ZoneId changed) {
        return new House(name, language, Optional.of(changed), style, sound, play, phones);
    }

    public House with(Style changed) {
        return new House(name, language, zone, changed, sound, play, phones);
    }

    public House with(Sound changed) {
        return new House(name, language, zone, style, changed, play, phones);
    }

    public House with(Play changed) {
        return new House(name, language, zone, style, sound, changed, phones);
    }

    public House with(Phones changed) {
        return new House(name, language, zone, style, sound, play, changed);
    }
}

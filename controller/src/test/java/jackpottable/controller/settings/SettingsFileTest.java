package jackpottable.controller.settings;

import static jackpottable.controller.settings.SettingsSamples.everyKey;
import static jackpottable.controller.settings.SettingsSamples.parse;
import static jackpottable.controller.settings.SettingsSamples.with;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import jackpottable.controller.games.jackpot.JackpotOptions;
import jackpottable.controller.games.jackpot.JackpotSection;
import jackpottable.controller.games.jackpot.rules.Ending;
import jackpottable.controller.games.jackpot.rules.Variant;
import jackpottable.controller.house.House;
import jackpottable.controller.house.Pace;
import jackpottable.controller.house.Theme;
import jackpottable.controller.text.Language;
import jackpottable.controller.text.Refusal;
import jackpottable.hal.config.ButtonInput;
import jackpottable.hal.config.ButtonWiring;
import jackpottable.hal.config.BuzzerWiring;
import jackpottable.hal.config.ColourOrder;
import jackpottable.hal.config.FittedButton;
import jackpottable.hal.config.Layout;
import jackpottable.hal.config.LedWiring;
import jackpottable.hal.config.RowLayout;
import jackpottable.hal.port.ActiveLevel;
import jackpottable.hal.port.Gpio;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.time.LocalTime;
import java.time.ZoneId;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SettingsFileTest {

    @Test
    void readsEveryKey() {
        Settings settings = parse(everyKey()).settings();

        assertThat(settings.wiring().buttons())
                .isEqualTo(new ButtonWiring(
                        Optional.of(activeHigh(4).litBy(new Gpio(22))),
                        Optional.of(activeHigh(27)),
                        List.of(activeHigh(5), activeHigh(6), activeHigh(16))));
        Layout layout =
                new RowLayout(List.of(9, 10, 11, 6, 7, 8, 3, 4, 5), true, 2, new RowLayout.Skips(1, 2, 3, 4, 5), 40);
        assertThat(settings.wiring().leds())
                .isEqualTo(new LedWiring(LedWiring.Type.SK6812, ColourOrder.RGB, 35, 2500, 1.8, layout, new Gpio(24)));
        assertThat(settings.wiring().buzzer()).isEqualTo(new BuzzerWiring(BuzzerWiring.Type.ACTIVE, new Gpio(23)));
        assertThat(settings.screen()).isEqualTo(new Settings.Screen(270, Duration.ofHours(2)));
        House.QuietHours night = new House.QuietHours(LocalTime.of(23, 30), LocalTime.of(7, 0));
        assertThat(settings.house())
                .isEqualTo(new House(
                        "Café “Zoë”",
                        Language.ENGLISH,
                        Optional.of(ZoneId.of("America/New_York")),
                        new House.Style(Theme.NEON, 35, true, true),
                        new House.Sound(70, Optional.of(night), true, true),
                        new House.Play(Pace.BRISK, Optional.of(Duration.ofSeconds(45)), false),
                        House.DEFAULT.phones()));
        assertThat(settings.of(new JackpotSection()))
                .isEqualTo(JackpotOptions.of(12, new Ending.Timed(Duration.ofMinutes(30)), Set.of(Variant.values())));
    }

    @Test
    void theSampleAndAnEmptyFileGiveTheDefaults() {
        assertThat(SettingsSamples.READER.empty().settings()).isEqualTo(Settings.DEFAULT);
        assertThat(parse(SettingsSamples.READER.sample()).settings()).isEqualTo(Settings.DEFAULT);
    }

    @Test
    void printsStrictJsonThatReadsBackTheSame() throws IOException {
        for (SettingsFile file : List.of(parse(everyKey()), SettingsSamples.READER.empty())) {
            assertThat(new ObjectMapper()
                            .readTree(file.json())
                            .at("/game/chips")
                            .intValue())
                    .isEqualTo(file.settings().of(new JackpotSection()).chips());
            assertThat(parse(file.json()).settings()).isEqualTo(file.settings());
        }
    }

    @Test
    void colourOrderFollowsTheType() {
        assertThat(parse(with("leds.type", "'apa102'"))
                        .settings()
                        .wiring()
                        .leds()
                        .order())
                .isEqualTo(ColourOrder.BGR);
        assertThat(parse("{leds: {type: 'sk6812', order: 'RGBW'}}")
                        .settings()
                        .wiring()
                        .leds()
                        .order())
                .isEqualTo(ColourOrder.RGB);
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16", "UTF-16LE", "UTF-16BE", "x-UTF-16LE-BOM", "windows-1252"})
    void readsAnyEncoding(String charset) {
        byte[] saved = everyKey().replace("\n", "\r\n").getBytes(Charset.forName(charset));

        assertThat(SettingsSamples.READER.parse("bar.json", saved).json())
                .isEqualTo(parse(everyKey()).json());
    }

    @Test
    void forgivesCommentsCommasAndCase() {
        SettingsFile untidy = parse("""
                \uFEFF# Ann's table
                { /* it's "new" */ 'NAME': "The TRUE // Anchor", // don't touch
                \u00A0\u00A0Leds: { "max_milliamps": 900, "LAYOUT": { "Serpentine": TRUE, }, },
                  "Buttons": { "start": NULL, "seats": [5, 6,], },
                }
                """);

        assertThat(untidy.json()).isEqualTo(parse("""
                {"name": "The TRUE // Anchor", "leds": {"maxMilliamps": 900, "layout": {"serpentine": true}},
                 "buttons": {"seats": [5, 6]}}
                """).json());
        assertThat(untidy.settings().house().name()).isEqualTo("The TRUE // Anchor");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            buttons.roll      | "27"                      | 27
            buttons.roll      | "GPIO27"                  | 27
            buttons.roll      | " bcm 27 "                | 27
            buttons.roll      | "Pin 13"                  | 27
            buttons.roll      | "physical pin 13"         | 27
            buttons.roll      | "GPIO 27 (pin 13)"        | 27
            buttons.roll      | 04                        | 4
            buttons.start     | "None"                    | null
            buttons.seats     | "GPIO5, pin 31"           | [5, 6]
            leds.type         | "WS2812B"                 | "ws2812"
            leds.type         | "74HC595"                 | "74hc595"
            leds.brightness   | "45%"                     | 45
            leds.brightness   | "45 percent"              | 45
            leds.brightness   | 45.0                      | 45
            leds.maxMilliamps | "900 mA"                  | 900
            leds.maxMilliamps | "1.5 A"                   | 1500
            leds.maxMilliamps | 2e3                       | 2000
            leds.gamma        | "1,8"                     | 1.8
            screen.rotation   | "90°"                     | 90
            screen.sleepAfter | "1.5 Hours"               | "90m"
            timeZone          | "america/new york"        | "America/New_York"
            sound.quietHours  | "11pm to 7.30 a.m."       | "23:00-07:30"
            sound.quietHours  | "12 am – 12pm"            | "00:00-12:00"
            sound.quietHours  | "22:00-24:00"             | "22:00-00:00"
            sound.quietHours  | "1:00-5:00pm"             | "13:00-17:00"
            sound.quietHours  | "1-5pm"                   | "13:00-17:00"
            sound.quietHours  | "1pm-5:00"                | "13:00-17:00"
            sound.quietHours  | "11:00-2:00pm"            | "11:00-14:00"
            sound.quietHours  | "11:00-7:00am"            | "23:00-07:00"
            sound.quietHours  | "12:30-7am"               | "00:30-07:00"
            sound.quietHours  | "11pm-7:00"               | "23:00-07:00"
            sound.quietHours  | "01:00-5:00pm"            | "01:00-17:00"
            sound.quietHours  | "1:00-5:00"               | "01:00-05:00"
            sound.quietHours  | "midnight till noon"      | "00:00-12:00"
            sound.quietHours  | "23h00\u20117h00"         | "23:00-07:00"
            sound.quietHours  | "11:00\u202FPM – 7:00\u202FAM" | "23:00-07:00"
            sound.quietHours  | "23:00:00\u2009–\u200907:00:00" | "23:00-07:00"
            screen.sleepAfter | "1,5 h"                   | "90m"
            screen.sleepAfter | "1h30m"                   | "90m"
            screen.sleepAfter | "1 hour 30 min."          | "90m"
            screen.sleepAfter | "1 day"                   | "1440m"
            leds.brightness   | "45\u202F%\u202F"         | 45
            name              | 007                       | "007"
            name              | +44                       | "+44"
            name              | .50                       | ".50"
            name              | TRUE                      | "TRUE"
            name              | "“Red”, “Lion”"           | "“Red”, “Lion”"
            name              | "Joes’, Leeds: bar"       | "Joes’, Leeds: bar"
            sound.speaker     | "Yes"                     | true
            play.turnTimer    | "off"                     | null
            game.chips        | "15 chips"                | 15
            game.end          | "30 minutes"              | "30m"
            game.end          | "Last Standing"           | "last-standing"
            game.variants     | "LOSE_TO_WIN"             | ["lose-to-win"]
            """)
    void understandsOtherSpellings(String key, String written, String meant) throws IOException {
        ObjectMapper strict = new ObjectMapper();

        assertThat(strict.readTree(parse(with(key, written)).json()).at("/" + key.replace('.', '/')))
                .isEqualTo(strict.readTree(meant));
    }

    @Test
    void damagedFilesAreReadOrRefusedButNeverCrash() {
        Random random = new Random(4);
        List<String> seeds = List.of(everyKey(), SettingsSamples.READER.sample());
        int read = 0;
        for (int round = 0; round < 600; round++) {
            byte[] damaged = damage(seeds.get(round % 2).getBytes(StandardCharsets.UTF_8), random);
            SettingsFile file;
            try {
                file = SettingsSamples.READER.parse("bar.json", damaged);
            } catch (Refusal refusal) {
                assertThat(refusal.getMessage()).matches("(?s)bar\\.json, line \\d+[,:] [^\n]+");
                continue;
            }
            assertThat(parse(file.json()).settings()).isEqualTo(file.settings());
            read++;
        }
        assertThat(read).as("both endings are met").isBetween(30, 570);
    }

    private static byte[] damage(byte[] bytes, Random random) {
        String syntax = "{}[]\"',:/*#\\\n-+.eE09 %";
        for (int hits = 1 + random.nextInt(3); hits > 0; hits--) {
            int at = random.nextInt(bytes.length);
            int from = random.nextInt(bytes.length);
            switch (random.nextInt(3)) {
                case 0 -> bytes[at] = (byte) random.nextInt(256);
                case 1 -> bytes[at] = (byte) syntax.charAt(random.nextInt(syntax.length()));
                default -> System.arraycopy(bytes, from, bytes, at, Math.min(6, bytes.length - Math.max(at, from)));
            }
        }
        return random.nextInt(20) == 0 ? Arrays.copyOf(bytes, random.nextInt(bytes.length)) : bytes;
    }

    private static FittedButton activeHigh(int pin) {
        return FittedButton.on(new ButtonInput.Pin(new Gpio(pin), ActiveLevel.HIGH));
    }
}

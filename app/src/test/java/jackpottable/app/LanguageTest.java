package jackpottable.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import jackpottable.app.commands.Cli;
import jackpottable.controller.house.House;
import jackpottable.controller.table.Actor;
import jackpottable.controller.table.OwnerCommand;
import jackpottable.controller.text.Language;
import jackpottable.display.widgets.KitText;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The table's language: how it is chosen and kept, and what it must not change. */
class LanguageTest {
    private static final Language GERMAN = new Language("de");

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({
        "de,de",
        "DE,de",
        "de-AT,de",
        "de_DE.UTF-8,de",
        "German,de",
        "deutsch,de",
        "Español,es",
        "espanol,es",
        "' français ',fr",
        "en-US,en",
        "English,en"
    })
    void theSettingTakesACodeOrAName(String typed, String code) {
        assertThat(TypedSettings.of("{'language': '" + typed + "'}")
                        .house()
                        .language()
                        .code())
                .isEqualTo(code);
    }

    @ParameterizedTest
    @ValueSource(strings = {"xx", "Klingon", "", "de,fr", "../guests"})
    void anUnknownLanguageIsRefusedWithTheList(String typed) {
        assertThatThrownBy(() -> TypedSettings.of("{'language': '" + typed + "'}"))
                .hasMessageContainingAll("language", "Use one of these: en, ", "de", "fr");
    }

    @Test
    void theOwnersChoiceOutlastsAPowerCut() {
        TestTable table = new TestTable();
        table.send(Actor.OWNER, new OwnerCommand.ChangeHouse(House.DEFAULT.speaking(GERMAN)));
        table.play("wait 1s");

        assertThat(table.afterPowerCut().snapshot().house().language()).isEqualTo(GERMAN);
    }

    @Test
    void guestsAreStoredAndPrintedByTheirEnglishColour() throws IOException {
        String english = evening("en");

        assertThat(english).contains("\"name\":\"Red\"", "Blue");
        assertThat(evening("de")).isEqualTo(english);
    }

    @Test
    void theKeyboardOfEachLanguageFitsAndHasEveryPlainLetter() {
        for (Language language : Language.all()) {
            assertThat(KitText.LETTER_KEYS.in(language))
                    .as(language.code())
                    .matches("\\p{Ll}{1,12} \\p{Ll}{1,12} \\p{Ll}{1,10}")
                    .contains("abcdefghijklmnopqrstuvwxyz".split("", 0));
        }
    }

    /** What a walk-up game prints, and then what its history does, without the date. */
    private String evening(String language) throws IOException {
        String settings = Files.writeString(folder.resolve(language + ".json"), "{\"language\": \"" + language + "\"}")
                .toString();
        String script = Files.writeString(
                        folder.resolve("script"),
                        "press roll\nwait 1s\npress roll\nwait 20s\nshow\n" + "press roll\nwait 10s\n".repeat(3)
                                + "show\nnew jackpot players=Ann,Bo chips=1\nroll 3 4\nwait 20s")
                .toString();
        String data = folder.resolve(language).toString();
        StringWriter printed = new StringWriter();
        PrintWriter out = new PrintWriter(printed, true);
        assertThat(Cli.run(out, out, "drive", script, "--seed", "1", "--config", settings, "--data", data))
                .isZero();
        assertThat(Cli.run(out, out, "history", "--config", settings, "--data", data))
                .isZero();
        return printed.toString().replaceAll("\\d{4}-\\d\\d-\\d\\d \\d\\d:\\d\\d", "");
    }
}

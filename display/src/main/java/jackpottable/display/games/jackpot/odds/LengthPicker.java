package jackpottable.display.games.jackpot.odds;

import static jackpottable.display.widgets.ScreenWords.say;

import jackpottable.controller.game.forecast.Question;
import jackpottable.controller.games.jackpot.JackpotGame;
import jackpottable.controller.games.jackpot.JackpotOptions;
import jackpottable.controller.games.jackpot.odds.ChipsForLength;
import jackpottable.controller.games.jackpot.odds.TablePace;
import jackpottable.controller.games.jackpot.rules.Ending;
import jackpottable.controller.games.jackpot.rules.Jackpot;
import jackpottable.controller.games.jackpot.rules.Rules;
import jackpottable.display.widgets.Box;
import jackpottable.display.widgets.Choice;
import jackpottable.display.widgets.Palette;
import jackpottable.display.widgets.Sheet;
import jackpottable.display.widgets.TextStyle;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.IntConsumer;

/** Set-up backwards: a row of lengths, each with the chips that it takes. Keep it in a field. */
public final class LengthPicker {
    private static final List<Integer> MINUTES = List.of(5, 10, 20, 40);

    private final Forecast<List<Integer>> chips = new Forecast<>();

    private record ChipsForEachLength(Rules rules, int players, Duration turn) implements Question<List<Integer>> {
        @Override
        public Optional<List<Integer>> answer() {
            return Optional.of(MINUTES.stream()
                    .map(minutes -> new ChipsForLength(rules, players, Duration.ofMinutes(minutes), turn))
                    .map(question -> question.answer().orElseThrow())
                    .toList());
        }
    }

    /** In a box of at least 300×56. It stays empty under a time limit, and while there are too few players. */
    public void draw(Sheet sheet, Box box, int players, JackpotOptions options, IntConsumer chooseChips) {
        if (players < Jackpot.MIN_PLAYERS || options.ending() instanceof Ending.Timed) {
            chips.forget();
            return;
        }
        Duration turn = TablePace.usual(sheet.host().snapshot().records(), JackpotGame.ID);
        chips.showOn(sheet, sheet.host()::redraw);
        chips.ask(new ChipsForEachLength(options.rules(), players, turn));
        sheet.panel(box.inset(0.5));
        List<Box> keys = box.grid(MINUTES.size(), 1, 0);
        for (int index = 0; index < keys.size(); index++) {
            Box key = keys.get(index);
            String length = say(OddsText.MINUTES_KEY, MINUTES.get(index));
            if (chips.answer().isEmpty()) {
                drawFace(sheet, key, length, "…", false);
            } else {
                int needed = chips.answer().get().get(index);
                drawFace(sheet, key, length, say(OddsText.CHIPS, needed), needed == options.chips());
                sheet.touch(key, length, () -> chooseChips.accept(needed));
            }
        }
    }

    private static void drawFace(Sheet sheet, Box key, String length, String chips, boolean chosen) {
        Palette palette = sheet.palette();
        if (chosen) {
            Choice.light(sheet, key);
        }
        Box face = key.centre(key.width() - 14, 42);
        sheet.text(
                face.top(24),
                length,
                TextStyle.bold(18, chosen ? palette.text() : palette.muted()).centred());
        sheet.text(face.bottom(19), chips, TextStyle.plain(14, palette.muted()).centred());
    }
}

package jackpottable.display.games.jackpot;

import static jackpottable.display.widgets.ScreenWords.say;

import jackpottable.controller.games.jackpot.JackpotOptions;
import jackpottable.controller.games.jackpot.JackpotSettingText;
import jackpottable.controller.games.jackpot.JackpotSettings;
import jackpottable.controller.games.jackpot.JackpotText;
import jackpottable.controller.games.jackpot.OptionsEdit;
import jackpottable.controller.games.jackpot.rules.Ending;
import jackpottable.controller.games.jackpot.rules.Variant;
import jackpottable.display.game.OptionsDraft;
import jackpottable.display.game.WhoStarts;
import jackpottable.display.games.jackpot.odds.LengthHint;
import jackpottable.display.games.jackpot.odds.LengthPicker;
import jackpottable.display.widgets.Box;
import jackpottable.display.widgets.Host;
import jackpottable.display.widgets.NumberPad;
import jackpottable.display.widgets.Offer;
import jackpottable.display.widgets.SettingControls;
import jackpottable.display.widgets.Sheet;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.IntConsumer;

/** Jackpot's choices: on one side how long a game is, on the other its flavour. */
final class OptionsPane {

    private final LengthHint lengthHint = new LengthHint();
    private final LengthPicker lengthPicker = new LengthPicker();

    static String summary(JackpotOptions options) {
        List<String> parts = new ArrayList<>();
        parts.add(say(JackpotText.CHIPS, options.chips()));
        parts.add(
                options.ending() instanceof Ending.Timed(Duration limit)
                        ? say(JackpotSettings.length(limit))
                        : say(JackpotSettings.name(options.ending())));
        options.variants().forEach(variant -> parts.add(say(JackpotSettings.name(variant))));
        if (options.realDice()) {
            parts.add(say(JackpotSettingText.REAL_DICE));
        }
        return String.join(" · ", parts);
    }

    void draw(Sheet sheet, Box box, OptionsDraft<JackpotOptions> draft) {
        List<Box> halves = box.tall() ? box.rows(2) : box.grid(2, 1, 12);
        drawLength(sheet, halves.getFirst().rows(4), draft);
        drawFlavour(sheet, halves.getLast().rows(4), draft);
    }

    private void drawLength(Sheet sheet, List<Box> rows, OptionsDraft<JackpotOptions> draft) {
        JackpotOptions options = draft.options();
        JackpotSettings settings = new JackpotSettings(options);
        SettingControls<JackpotOptions> controls = new SettingControls<>(sheet, draft.change());
        IntConsumer setChips =
                chips -> draft.change().accept(settings.chips().with().apply(chips));
        controls.draw(rows.get(0), settings.ending());
        Box count = controls.drawSteps(rows.get(1), settings.chips());
        String chipsEach = say(settings.chips().name());
        sheet.touch(count, chipsEach, () -> sheet.host().open(new NumberPad(chipsEach, 3, setChips)));
        settings.timeLimit().ifPresent(limit -> controls.draw(rows.get(2), limit));
        // Forecasts are worked out in the order drawn, and the hint is much the quicker.
        lengthHint.draw(sheet, rows.get(3).inset(4, 8), draft.players().size(), options);
        lengthPicker.draw(sheet, rows.get(2), draft.players().size(), options, setChips);
    }

    private static void drawFlavour(Sheet sheet, List<Box> rows, OptionsDraft<JackpotOptions> draft) {
        JackpotOptions options = draft.options();
        JackpotSettings settings = new JackpotSettings(options);
        SettingControls<JackpotOptions> controls = new SettingControls<>(sheet, draft.change());
        controls.draw(rows.get(0), settings.variant(Variant.LUCKY_SNAKE_EYES));
        Consumer<JackpotOptions> changeAndSuggest = changed -> {
            draft.change().accept(changed);
            if (changed.variants().equals(Set.of(Variant.LOSE_TO_WIN))) {
                suggestPair(
                        sheet.host(),
                        () -> draft.change().accept(new OptionsEdit(changed).variant(Variant.LUCKY_SNAKE_EYES, true)));
            }
        };
        new SettingControls<>(sheet, changeAndSuggest).draw(rows.get(1), settings.variant(Variant.LOSE_TO_WIN));
        controls.draw(rows.get(2), settings.realDice());
        new WhoStarts(draft.players(), options.first(), seat -> draft.change().accept(options.withFirst(seat)))
                .draw(sheet, rows.get(3));
    }

    private static void suggestPair(Host host, Runnable accept) {
        host.open(new Offer(
                say(JackpotText.PAIR_QUESTION),
                say(JackpotText.PAIR_WHY),
                say(JackpotText.PAIR_YES),
                say(JackpotText.PAIR_NO),
                accept));
    }
}

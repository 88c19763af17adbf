package jackpottable.web.owner;

import com.fasterxml.jackson.databind.JsonNode;
import jackpottable.controller.house.Setting;
import jackpottable.controller.text.Dates;
import jackpottable.controller.text.Language;
import jackpottable.controller.text.Refusal;
import jackpottable.web.game.WebGame;
import java.time.LocalTime;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;

/**
 * A {@link Setting} as the page draws it.
 *
 * @param key what a change names it by
 * @param control one of the records below, as {@code kind} says
 */
record SettingView(String key, String name, String hint, Kind kind, Record control) {
    enum Kind {
        ON_OFF,
        STEPS,
        ONE_OF,
        TIME_OF_DAY,
        LINE
    }

    record SwitchState(boolean on) {}

    /** With the neighbouring stops, if there are any. */
    record StepsState(String shown, Optional<Integer> less, Optional<Integer> more) {}

    record ChoiceState(List<String> names, int chosen) {}

    record TimeState(String shown, String less, String more) {}

    record LineState(String text, int maxLength) {}

    static SettingView of(Setting<?> setting, Language language) {
        String key = keyOf(setting);
        String name = setting.name().in(language);
        return switch (setting) {
            case Setting.OnOff<?> onOff ->
                new SettingView(key, name, onOff.hint().in(language), Kind.ON_OFF, new SwitchState(onOff.on()));
            case Setting.Steps<?> steps ->
                new SettingView(
                        key,
                        name,
                        steps.hint().map(hint -> hint.in(language)).orElse(""),
                        Kind.STEPS,
                        stateOf(steps, language));
            case Setting.OneOf<?> oneOf -> new SettingView(key, name, "", Kind.ONE_OF, stateOf(oneOf, language));
            case Setting.TimeOfDay<?> time ->
                new SettingView(
                        key,
                        name,
                        "",
                        Kind.TIME_OF_DAY,
                        new TimeState(
                                Dates.TIME.of(time.time()).in(language),
                                time.turned(-1).toString(),
                                time.turned(1).toString()));
            case Setting.Line<?> line ->
                new SettingView(key, name, "", Kind.LINE, new LineState(line.text(), line.maxLength()));
        };
    }

    /** Throws a {@link Refusal} unless there is such a setting, and it offers that value. */
    static <S> S apply(List<Setting<S>> settings, String key, JsonNode value) {
        Setting<S> setting = settings.stream()
                .filter(each -> keyOf(each).equals(key))
                .findFirst()
                .orElseThrow(() -> new Refusal(OwnerText.OUT_OF_DATE));
        return switch (setting) {
            case Setting.OnOff<S> onOff -> onOff.with().apply(WebGame.read(value, Boolean.class));
            case Setting.Steps<S> steps -> steps.with().apply(number(value, steps.stops()::contains));
            case Setting.OneOf<S> oneOf ->
                oneOf.alternatives()
                        .get(number(
                                value,
                                index -> index >= 0
                                        && index < oneOf.alternatives().size()))
                        .result();
            case Setting.TimeOfDay<S> time -> time.with().apply(WebGame.read(value, LocalTime.class));
            case Setting.Line<S> line -> line.with().apply(WebGame.read(value, String.class));
        };
    }

    /** Nobody reads it, and it must outlast a change of language. */
    private static String keyOf(Setting<?> setting) {
        return setting.name().in(Language.ENGLISH);
    }

    private static int number(JsonNode value, IntPredicate offered) {
        int number = WebGame.read(value, Integer.class);
        if (!offered.test(number)) {
            throw new Refusal(OwnerText.OUT_OF_DATE);
        }
        return number;
    }

    private static StepsState stateOf(Setting.Steps<?> steps, Language language) {
        return new StepsState(
                steps.wording().apply(steps.value()).in(language),
                steps.stops().reversed().stream()
                        .filter(stop -> stop < steps.value())
                        .findFirst(),
                steps.stops().stream().filter(stop -> stop > steps.value()).findFirst());
    }

    private static ChoiceState stateOf(Setting.OneOf<?> oneOf, Language language) {
        return new ChoiceState(
                oneOf.alternatives().stream()
                        .map(each -> each.name().in(language))
                        .toList(),
                oneOf.alternatives().stream()
                        .map(Setting.Alternative::chosen)
                        .toList()
                        .indexOf(true));
    }
}

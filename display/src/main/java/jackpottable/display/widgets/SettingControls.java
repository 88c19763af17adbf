package jackpottable.display.widgets;

import static jackpottable.display.widgets.ScreenWords.say;

import jackpottable.controller.house.Setting;
import java.util.List;
import java.util.function.Consumer;

/** Draws settings, each as the control for its kind, and hands on what a touch makes of them. */
public record SettingControls<S>(Sheet sheet, Consumer<S> change) {
    public void draw(Box box, Setting<S> setting) {
        String name = say(setting.name());
        switch (setting) {
            case Setting.OnOff<S> onOff ->
                new Toggle(name, say(onOff.hint()))
                        .draw(
                                sheet,
                                box,
                                onOff.on(),
                                on -> change.accept(onOff.with().apply(on)));
            case Setting.Steps<S> steps -> drawSteps(box, steps);
            case Setting.OneOf<S> oneOf -> drawChoice(box, oneOf.alternatives());
            case Setting.TimeOfDay<S> time ->
                new Dial(name, time.time().toString())
                        .draw(sheet, box, turn -> change.accept(time.with().apply(time.turned(turn))));
            case Setting.Line<S> line ->
                Button.of(name)
                        .with(Icon.PEN)
                        .draw(sheet, box, () -> sheet.host().open(keyboard(line, change)));
        }
    }

    /** Returns the box of the value, between the keys. */
    public Box drawSteps(Box box, Setting.Steps<S> steps) {
        return new Stepper(
                        say(steps.name()),
                        steps.stops(),
                        stop -> say(steps.wording().apply(stop)))
                .draw(
                        sheet,
                        box,
                        steps.value(),
                        stop -> change.accept(steps.with().apply(stop)));
    }

    public static <S> Page keyboard(Setting.Line<S> line, Consumer<S> change) {
        return new Keyboard(
                say(line.name()),
                line.text(),
                line.maxLength(),
                typed -> change.accept(line.with().apply(typed)));
    }

    private void drawChoice(Box box, List<Setting.Alternative<S>> alternatives) {
        Setting.Alternative<S> chosen = alternatives.stream()
                .filter(Setting.Alternative::chosen)
                .findFirst()
                .orElseThrow();
        new Choice<>(alternatives, alternative -> say(alternative.name()))
                .draw(sheet, box, chosen, alternative -> change.accept(alternative.result()));
    }
}

package jackpottable.display.pages.start;

import static jackpottable.display.widgets.ScreenWords.say;

import jackpottable.controller.storage.history.Leaderboards;
import jackpottable.display.widgets.Box;
import jackpottable.display.widgets.Icon;
import jackpottable.display.widgets.Palette;
import jackpottable.display.widgets.Panel;
import jackpottable.display.widgets.Sheet;
import jackpottable.display.widgets.TextStyle;
import java.util.List;
import javafx.scene.paint.Color;
import javafx.scene.paint.CycleMethod;
import javafx.scene.paint.LinearGradient;
import javafx.scene.paint.Stop;

/** Tonight's three with the most wins, on steps, large enough to be read across the room. */
record Champions(List<Leaderboards.Place> wins) implements Panel {
    /** Which place stands on each step, from the left. */
    private static final List<Integer> STEPS = List.of(1, 0, 2);

    @Override
    public void draw(Sheet sheet, Box box) {
        Palette palette = sheet.palette();
        sheet.add(box.inset(1).rounded(22, palette.night())).setStroke(palette.accent());

        Box inside = box.inset(16, 10);
        sheet.text(
                inside.top(48),
                say(AttractText.CHAMPIONS),
                TextStyle.bold(38, palette.accent()).centred());
        List<Integer> places =
                STEPS.stream().filter(place -> place < wins.size()).toList();
        Box floor = inside.belowTop(44);
        List<Box> columns = floor.centre(Math.min(floor.width(), 300 * places.size()), floor.height())
                .columns(places.size());
        for (int step = 0; step < places.size(); step++) {
            drawStep(sheet, columns.get(step), wins.get(places.get(step)));
        }
    }

    private void drawStep(Sheet sheet, Box column, Leaderboards.Place place) {
        Palette palette = sheet.palette();
        int most = wins.getFirst().value();
        boolean top = place.value() == most;
        Box step = column.bottom(44 + (column.height() - 150) * place.value() / most);
        Color colour = top ? palette.accent() : palette.muted();
        sheet.add(step.rounded(
                0,
                new LinearGradient(
                        0,
                        0,
                        0,
                        1,
                        true,
                        CycleMethod.NO_CYCLE,
                        new Stop(0, Palette.deep(colour, 0.5)),
                        new Stop(1, palette.night()))));
        sheet.add(step.top(5).rounded(0, colour));
        sheet.text(
                step.inset(6, 0).top(Math.min(step.height(), 60)),
                say(AttractText.WINS_TONIGHT, place.value()),
                TextStyle.bold(32, palette.text()).centred());
        Box name = step.top(56).moved(0, -58);
        sheet.text(
                name,
                say(place.called()),
                TextStyle.bold(top ? 46 : 34, palette.text()).centred().lines(2));
        if (top) {
            sheet.add(Icon.CROWN.in(name.top(44).moved(0, -42), palette.accent()));
        }
    }
}

package jackpottable.display.pages.owner;

import static jackpottable.display.widgets.ScreenWords.say;

import jackpottable.controller.owner.OwnerService;
import jackpottable.controller.owner.menu.CheckText;
import jackpottable.controller.owner.menu.MenuText;
import jackpottable.controller.owner.menu.SelfTests;
import jackpottable.controller.table.Command;
import jackpottable.controller.table.OwnerCommand;
import jackpottable.controller.table.Snapshot;
import jackpottable.display.widgets.Box;
import jackpottable.display.widgets.Button;
import jackpottable.display.widgets.Icon;
import jackpottable.display.widgets.Page;
import jackpottable.display.widgets.Pager;
import jackpottable.display.widgets.Palette;
import jackpottable.display.widgets.Sheet;
import jackpottable.display.widgets.TextStyle;
import jackpottable.hal.config.ButtonId;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javafx.scene.shape.Circle;

/** Shows each button as it is pressed, and sets the lamps and the buzzer going. */
final class TestsPage implements Page {
    private final OwnerService service;
    private final Pager pager = new Pager();
    private Optional<Map<ButtonId, Long>> pressesBefore = Optional.empty();

    TestsPage(OwnerService service) {
        this.service = service;
    }

    @Override
    public void draw(Sheet sheet) {
        Box body = sheet.header(say(MenuText.TESTS), sheet.host()::close);
        double outputs = sheet.portrait() ? 272 : 124;
        Box inputs = body.aboveBottom(outputs + 6);
        Notes.hint(sheet, inputs.top(sheet.portrait() ? 48 : 28), say(CheckText.PRESS_EACH));
        drawButtons(sheet, inputs.belowTop(sheet.portrait() ? 48 : 26));
        List<Box> tests = Layouts.halves(sheet, body.bottom(outputs));
        drawTest(
                sheet,
                tests.getFirst(),
                Button.of(say(CheckText.LAMP_WALK)).with(Icon.SUN),
                OwnerCommand.Simple.TEST_LAMPS);
        Notes.hint(sheet, tests.getFirst().belowTop(60), say(CheckText.LAMP_WALK_HINT));
        drawTest(
                sheet,
                tests.getLast(),
                Button.of(say(CheckText.BUZZER_TEST)).with(Icon.SOUND),
                OwnerCommand.Simple.TEST_BUZZER);
        Notes.remark(
                sheet,
                tests.getLast().belowTop(60),
                SelfTests.aboutBuzzer(sheet.host().snapshot().house(), service));
    }

    private static void drawTest(Sheet sheet, Box box, Button button, Command test) {
        button.draw(sheet, box.top(64), () -> sheet.host().send(test));
    }

    /** Counting from the audits catches a press that came and went between two frames. */
    private void drawButtons(Sheet sheet, Box box) {
        Snapshot snapshot = sheet.host().snapshot();
        Map<ButtonId, Long> presses = snapshot.records().audits().presses();
        Map<ButtonId, Long> before = pressesBefore.orElse(presses);
        pressesBefore = Optional.of(before);
        List<OwnerService.Fitted> fitted = service.buttons();
        int columns = Math.min(fitted.size(), sheet.portrait() ? 2 : 3);
        int rows = Math.min(Math.ceilDiv(fitted.size(), columns), sheet.portrait() ? 3 : 2);
        List<Box> cells = box.grid(columns, rows, Box.GAP);
        pager.draw(sheet, fitted, cells, Layouts.pagerKeys(sheet), (each, cell) -> {
            ButtonId button = each.button();
            long count = presses.getOrDefault(button, 0L) - before.getOrDefault(button, 0L);
            drawButton(sheet, cell, each, snapshot.held().contains(button), count);
        });
    }

    private static void drawButton(Sheet sheet, Box box, OwnerService.Fitted fitted, boolean held, long presses) {
        Palette palette = sheet.palette();
        sheet.panel(box.inset(0.5)).setStroke(held ? palette.accent() : palette.line());
        double lampSize = Math.min(110, Math.min(box.height() - 28, box.width() / 4));
        Box inside = box.centre(Math.min(box.width() - 24, lampSize + 190), 74);
        Box place = inside.left(lampSize);
        Circle lamp = new Circle(place.centreX(), place.centreY(), lampSize / 2);
        lamp.setFill(held ? Palette.lit(palette.accent()) : palette.night());
        lamp.setStroke(held || presses > 0 ? palette.accent() : palette.line());
        lamp.setStrokeWidth(3);
        sheet.add(lamp);
        Box words = inside.afterLeft(lampSize + 8);
        String state = held ? say(CheckText.HELD) : say(CheckText.PRESSES, presses);
        sheet.text(words.top(28), say(SelfTests.name(fitted.button())), TextStyle.bold(22, palette.text()));
        sheet.text(
                words.bottom(46).top(25),
                state,
                TextStyle.bold(18, held || presses > 0 ? palette.accent() : palette.muted()));
        sheet.text(words.bottom(20), fitted.pin(), TextStyle.plain(14, palette.muted()));
    }
}

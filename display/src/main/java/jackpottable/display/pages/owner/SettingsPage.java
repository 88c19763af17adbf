package jackpottable.display.pages.owner;

import static jackpottable.display.widgets.ScreenWords.say;

import jackpottable.controller.house.House;
import jackpottable.controller.house.Setting;
import jackpottable.controller.house.WallClock;
import jackpottable.controller.owner.menu.HousePage;
import jackpottable.controller.owner.menu.Remark;
import jackpottable.controller.text.Message;
import jackpottable.display.widgets.Box;
import jackpottable.display.widgets.Host;
import jackpottable.display.widgets.Page;
import jackpottable.display.widgets.Panel;
import jackpottable.display.widgets.SettingControls;
import jackpottable.display.widgets.Sheet;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;

/** A page of the house's settings, laid out from their description. */
record SettingsPage(HousePage page, WallClock clock) implements Page {
    private static final double TALLEST_CONTROL = 84;
    private static final double HEADING = 30;
    private static final double REMARK = 64;

    /** A choice has a row to itself, under its name. */
    private record Row(Optional<Message> heading, List<Panel> cells) {}

    @Override
    public void draw(Sheet sheet) {
        Host host = sheet.host();
        Box rest = sheet.header(say(page.title()), host::close);
        Optional<Remark> remark = page.remark(host.snapshot().house(), clock);
        int columns = sheet.portrait() ? 1 : 2;
        List<Row> rows = rows(page.settings(HouseChanges.settings(host)), HouseChanges.controls(sheet), columns);
        long headings = rows.stream().filter(row -> row.heading().isPresent()).count();
        double room = rest.height() - headings * HEADING - (remark.isPresent() ? REMARK : 0);
        double height = Math.min(TALLEST_CONTROL, room / rows.size() - Box.GAP);
        for (Row row : rows) {
            if (row.heading().isPresent()) {
                Notes.hint(sheet, rest.top(HEADING), say(row.heading().get()));
                rest = rest.belowTop(HEADING - Box.GAP);
            }
            Iterator<Box> boxes = rest.top(height)
                    .columns(row.heading().isPresent() ? 1 : columns)
                    .iterator();
            row.cells().forEach(cell -> cell.draw(sheet, boxes.next()));
            rest = rest.belowTop(height);
        }
        Box foot = rest.top(REMARK);
        remark.ifPresent(said -> Notes.remark(sheet, foot, said));
    }

    private static List<Row> rows(List<Setting<House>> settings, SettingControls<House> controls, int columns) {
        List<Row> rows = new ArrayList<>();
        for (Setting<House> setting : settings) {
            Panel control = (_, box) -> controls.draw(box, setting);
            if (setting instanceof Setting.OneOf) {
                rows.add(new Row(Optional.of(setting.name()), List.of(control)));
            } else {
                append(rows, control, columns);
            }
            if (setting instanceof Setting.Steps<House> steps) {
                steps.hint()
                        .ifPresent(hint -> append(rows, (sheet, box) -> Notes.hint(sheet, box, say(hint)), columns));
            }
        }
        return rows;
    }

    private static void append(List<Row> rows, Panel cell, int columns) {
        if (rows.isEmpty()
                || rows.getLast().heading().isPresent()
                || rows.getLast().cells().size() == columns) {
            rows.add(new Row(Optional.empty(), new ArrayList<>()));
        }
        rows.getLast().cells().add(cell);
    }
}

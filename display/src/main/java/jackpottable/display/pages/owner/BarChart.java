package jackpottable.display.pages.owner;

import static jackpottable.display.widgets.ScreenWords.say;

import jackpottable.controller.owner.menu.AuditChart.Bar;
import jackpottable.controller.owner.menu.AuditText;
import jackpottable.display.widgets.Box;
import jackpottable.display.widgets.Palette;
import jackpottable.display.widgets.Panel;
import jackpottable.display.widgets.Sheet;
import jackpottable.display.widgets.TextStyle;
import java.util.List;
import javafx.scene.paint.Paint;

/** Counts as bars, each with its label and its number. They stand on a wide screen and lie on a tall one. */
record BarChart(List<Bar> bars) implements Panel {
    private static final double LABEL = 22;
    private static final double SIDE_LABEL = 62;

    @Override
    public void draw(Sheet sheet, Box box) {
        sheet.panel(box.inset(0.5));
        Box inside = box.inset(12, 10);
        double most = Math.max(1, bars.stream().mapToLong(Bar::count).max().orElse(0));
        boolean lying = sheet.portrait();
        List<Box> lanes = lying ? inside.grid(1, bars.size(), 0) : inside.grid(bars.size(), 1, 0);
        for (int index = 0; index < bars.size(); index++) {
            Bar bar = bars.get(index);
            if (lying) {
                drawLying(sheet, lanes.get(index), bar, bar.count() / most);
            } else {
                drawStanding(sheet, lanes.get(index), bar, bar.count() / most);
            }
        }
    }

    private static void drawStanding(Sheet sheet, Box lane, Bar bar, double share) {
        Box room = lane.inset(0, LABEL);
        Box shape =
                room.centre(Math.min(lane.width() * 0.72, 84), room.height()).bottom(length(room.height(), share));
        fill(sheet, shape, bar);
        sheet.text(
                lane.bottom(LABEL - 2),
                say(bar.label()),
                labelType(sheet, bar, lane.width()).centred());
        if (bar.count() > 0) {
            boolean tight = lane.width() < 60 && bar.count() >= 1000;
            String count = tight
                    ? say(AuditText.THOUSANDS, Math.round(bar.count() / 1000.0))
                    : say(AuditText.COUNT, bar.count());
            Box above = new Box(lane.x(), shape.y() - LABEL, lane.width(), LABEL);
            sheet.text(
                    above,
                    count,
                    TextStyle.bold(textSize(lane.width()), sheet.palette().text())
                            .centred());
        }
    }

    private static void drawLying(Sheet sheet, Box lane, Bar bar, double share) {
        Box room = lane.inset(SIDE_LABEL, 0);
        Box shape =
                room.centre(room.width(), Math.min(lane.height() * 0.72, 56)).left(length(room.width(), share));
        fill(sheet, shape, bar);
        sheet.text(
                lane.left(SIDE_LABEL - 8),
                say(bar.label()),
                labelType(sheet, bar, lane.height()).flushRight());
        if (bar.count() > 0) {
            Box beside = new Box(shape.endX() + 5, lane.y(), SIDE_LABEL + 2, lane.height());
            sheet.text(
                    beside,
                    say(AuditText.COUNT, bar.count()),
                    TextStyle.bold(textSize(lane.height()), sheet.palette().text()));
        }
    }

    /** Even a count of nothing leaves a sliver, to mark the bar's place. */
    private static double length(double room, double share) {
        return Math.max(2, room * share);
    }

    private static void fill(Sheet sheet, Box shape, Bar bar) {
        Palette palette = sheet.palette();
        Paint paint = bar.count() == 0 ? palette.line() : Palette.lit(palette.accent());
        sheet.add(shape.rounded(Math.min(4, shape.shortSide() / 2), paint));
    }

    private static TextStyle labelType(Sheet sheet, Bar bar, double laneSize) {
        return bar.emphasised()
                ? TextStyle.bold(textSize(laneSize), sheet.palette().text())
                : TextStyle.plain(textSize(laneSize), sheet.palette().muted());
    }

    private static double textSize(double laneSize) {
        return laneSize < 40 ? 13 : 16;
    }
}

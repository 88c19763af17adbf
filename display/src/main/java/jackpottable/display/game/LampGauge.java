package jackpottable.display.game;

import jackpottable.controller.shows.lights.LampShapes;
import jackpottable.display.widgets.Box;
import jackpottable.display.widgets.Sheet;
import java.util.ArrayList;
import java.util.List;
import javafx.scene.paint.Color;
import javafx.scene.shape.Circle;

/** The table's 27 lamps as a gauge that fills from the bottom row, and then again in a second colour. */
public final class LampGauge {
    private final List<Circle> lamps = new ArrayList<>();
    private final Color dark;

    public LampGauge(Sheet sheet, Box box) {
        dark = sheet.palette().line();
        double pitch = Math.min(box.width() / 9, box.height() / 3);
        for (Box place : box.centre(9 * pitch, 3 * pitch).grid(9, 3, 0)) {
            lamps.add(sheet.add(new Circle(place.centreX(), place.centreY(), pitch * 0.4, dark)));
        }
    }

    public void show(int count, Color colour, Color secondLap) {
        for (int height = 0; height < lamps.size(); height++) {
            Color lit = height + lamps.size() < count ? secondLap : colour;
            lamps.get(LampShapes.gaugeLamp(height)).setFill(height < count ? lit : dark);
        }
    }
}

package jackpottable.display.widgets;

import javafx.scene.Node;
import javafx.scene.paint.Color;
import javafx.scene.shape.SVGPath;
import javafx.scene.shape.StrokeLineCap;
import javafx.scene.shape.StrokeLineJoin;
import javafx.scene.transform.Affine;

/** Line drawings on a grid of 24. */
public enum Icon {
    BACK("M15 5L8 12L15 19"),
    NEXT("M9 5L16 12L9 19"),
    PLUS("M12 5V19M5 12H19"),
    MINUS("M5 12H19"),
    CLOSE("M6 6L18 18M18 6L6 18"),
    CHECK("M5 13L10 18L19 7"),
    PLAY("M8 5L19 12L8 19Z"),
    PAUSE("M8 6V18H9V6ZM15 6V18H16V6Z"),
    UNDO("M9 5L4 10L9 15M4 10H15A4.5 4.5 0 0 1 15 19H11"),
    AGAIN("M19.5 13A7.5 7.5 0 1 1 17.5 7L20 9.5M20 4V9.5H14.5"),
    HOME("M3 12L12 4L21 12M6 10V20H18V10"),
    HELP("M8 8.5A4 4 0 1 1 14 12Q12 13 12 15M12 19.5V19.6"),
    TROPHY("M7 4H17V10A5 5 0 0 1 7 10ZM7 6H3.5Q3.5 11 7 11.5M17 6H20.5Q20.5 11 17 11.5M12 15V20M8 20H16"),
    CROWN("M4 18L3 7L8.5 11.5L12 5L15.5 11.5L21 7L20 18Z"),
    PERSON("M12 4A3.7 3.7 0 1 0 12.01 4M5 20Q5 14.5 12 14.5Q19 14.5 19 20"),
    BOT("M5 9H19V19H5ZM12 9V4.5M9.3 13V14.5M14.7 13V14.5M2 13V15M22 13V15"),
    SLIDERS("M4 7H20M4 17H20M9 4V10M15 14V20"),
    LOCK("M6 11H18V20H6ZM8.5 11V8A3.5 3.5 0 0 1 15.5 8V11"),
    WARNING("M12 3.5L22 20.5H2ZM12 10V14M12 17.3V17.4"),
    CLOCK("M12 3A9 9 0 1 0 12.01 3M12 7V12L15.5 14"),
    PEN("M4 20L5 15.5L16 4.5L19.5 8L8.5 19ZM13.5 7L17 10.5"),
    SUN(
            "M12 8A4 4 0 1 0 12.01 8M12 2V4M12 20V22M2 12H4M20 12H22M5 5L6.4 6.4M17.6 17.6L19 19M5 19L6.4 17.6M17.6 6.4L19 5"),
    SOUND("M3 9.5H7L12 5V19L7 14.5H3ZM15.5 9Q17.5 12 15.5 15M18.5 6Q23 12 18.5 18"),
    CHART("M4 4V20H21M9 16V12M13.5 16V6M18 16V10"),
    PULSE("M2 12H7L10 5L14 19L17 12H22"),
    POWER("M12 3V11M7.5 6.5A7.8 7.8 0 1 0 16.5 6.5"),
    PICTURE("M3 5H21V19H3ZM3 16L9 10.5L14 15.5L17 13L21 16.5M16 9V9.1"),
    STICK("M7 10H17V19Q17 21.5 14.5 21.5H9.5Q7 21.5 7 19ZM8.5 10V2.5H15.5V10M12 5.8V6.6"),
    SHIFT("M12 4L20 13H15.5V20H8.5V13H4Z"),
    ERASE("M8 5H22V19H8L2 12ZM12 9.5L17 14.5M17 9.5L12 14.5"),
    FIND("M10.5 4A6.5 6.5 0 1 0 10.51 4M15.5 15.5L21 21"),
    LEAVE("M11 4H5V20H11M10 12H21M17 8L21 12L17 16"),
    GLOBE("M12 3A9 9 0 1 0 12.01 3M3 12H21M12 3Q4.5 12 12 21M12 3Q19.5 12 12 21"),
    PHONE("M7 2.5H17V21.5H7ZM11 18H13"),
    PEOPLE(
            "M9 5A3.2 3.2 0 1 0 9.01 5M3 20Q3 14.5 9 14.5Q15 14.5 15 20M16 5.5A3 3 0 0 1 16 11.3M18 14.8Q21.5 16 21.5 20"),
    SHUFFLE("M3 7H7L15 17H21M3 17H7L15 7H21M18 4L21 7L18 10M18 14L21 17L18 20");

    private static final double GRID = 24;

    private final String path;

    Icon(String path) {
        this.path = path;
    }

    /** As large as fits, in the middle of the box. */
    public Node in(Box box, Color colour) {
        SVGPath shape = new SVGPath();
        shape.setContent(path);
        shape.setFill(this == PLAY ? colour : null);
        shape.setStroke(colour);
        shape.setStrokeWidth(2.3);
        shape.setStrokeLineCap(StrokeLineCap.ROUND);
        shape.setStrokeLineJoin(StrokeLineJoin.ROUND);
        double size = box.shortSide();
        shape.getTransforms()
                .add(new Affine(size / GRID, 0, box.centreX() - size / 2, 0, size / GRID, box.centreY() - size / 2));
        return shape;
    }
}

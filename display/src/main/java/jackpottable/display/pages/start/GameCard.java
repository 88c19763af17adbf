package jackpottable.display.pages.start;

import static jackpottable.display.widgets.ScreenWords.say;

import jackpottable.display.game.GameScreens;
import jackpottable.display.widgets.Box;
import jackpottable.display.widgets.Button;
import jackpottable.display.widgets.Icon;
import jackpottable.display.widgets.Palette;
import jackpottable.display.widgets.Panel;
import jackpottable.display.widgets.Sheet;
import jackpottable.display.widgets.TextStyle;
import java.util.List;
import javafx.scene.paint.CycleMethod;
import javafx.scene.paint.LinearGradient;
import javafx.scene.paint.Stop;
import javafx.scene.shape.Circle;
import javafx.scene.shape.Rectangle;

/** A game's poster on the start screen. */
record GameCard(GameScreens<?> game) implements Panel {
    private static final double LOW = 180;
    private static final double NARROW = 320;

    @Override
    public void draw(Sheet sheet, Box box) {
        Palette palette = sheet.palette();
        Rectangle card = sheet.add(box.inset(1)
                .rounded(
                        22,
                        new LinearGradient(
                                0,
                                0,
                                0,
                                1,
                                true,
                                CycleMethod.NO_CYCLE,
                                new Stop(0, palette.raised()),
                                new Stop(1, palette.panel()))));
        card.setStroke(Palette.faded(palette.accent(), 0.7));
        card.setStrokeWidth(2);
        Box inside = box.inset(18, 14);
        if (box.height() < LOW) {
            drawLow(sheet, box.inset(14, 8));
            return;
        }
        if (box.width() > 2.2 * box.height()) {
            drawWide(sheet, inside);
            return;
        }
        if (box.width() < NARROW) {
            drawNarrow(sheet, box.inset(14, 10));
            return;
        }
        Box words = inside.bottom(80);
        game.picture().draw(sheet, inside.aboveBottom(76));
        drawPlay(sheet, words.right(60).centre(60, 60));
        sheet.text(words.beforeRight(60).top(42), game.title(), TextStyle.bold(34, palette.text()));
        sheet.text(
                words.beforeRight(60).bottom(38),
                game.tagline(),
                TextStyle.plain(15, palette.muted()).lines(2));
    }

    /** With three games one above the other, each is a strip. */
    private void drawLow(Sheet sheet, Box inside) {
        double pictureWidth = inside.width() * 0.3;
        game.picture().draw(sheet, inside.left(pictureWidth));
        drawPlay(sheet, inside.right(48).centre(48, 48));
        Box room = inside.afterLeft(pictureWidth + 4).beforeRight(44);
        Box words = room.centre(room.width(), Math.min(room.height(), 76));
        sheet.text(
                words.aboveBottom(30),
                game.title(),
                TextStyle.bold(30, sheet.palette().text()));
        sheet.text(
                words.bottom(38),
                game.tagline(),
                TextStyle.plain(15, sheet.palette().muted()).lines(2));
    }

    /** With three games abreast, the words need the card's whole width. */
    private void drawNarrow(Sheet sheet, Box inside) {
        Box words = inside.bottom(78);
        Box picture = inside.aboveBottom(74);
        game.picture().draw(sheet, picture);
        drawPlay(sheet, picture.bottom(44).right(44).moved(4, 2));
        sheet.text(
                words.top(36),
                game.title(),
                TextStyle.bold(27, sheet.palette().text()).centred());
        sheet.text(
                words.bottom(42),
                game.tagline(),
                TextStyle.plain(15, sheet.palette().muted()).centred().lines(2));
    }

    private static void drawPlay(Sheet sheet, Box box) {
        Circle disc = sheet.add(new Circle(
                box.centreX(),
                box.centreY(),
                box.width() / 2,
                Palette.lit(sheet.palette().accent())));
        disc.setStroke(sheet.palette().panel());
        disc.setStrokeWidth(3);
        sheet.add(Icon.PLAY.in(box.inset(box.width() * 0.23), sheet.palette().night()));
    }

    private void drawWide(Sheet sheet, Box inside) {
        List<Box> halves = inside.grid(2, 1, 20);
        game.picture().draw(sheet, halves.getFirst());
        Box words = halves.getLast().centre(halves.getLast().width(), Math.min(inside.height(), 200));
        sheet.text(
                words.top(words.height() * 0.37),
                game.title(),
                TextStyle.bold(60, sheet.palette().text()));
        sheet.text(
                words.centre(words.width(), words.height() * 0.24),
                game.tagline(),
                TextStyle.plain(18, sheet.palette().muted()).lines(2));
        Button.of(say(AttractText.PLAY))
                .with(Icon.PLAY)
                .primary()
                .paint(sheet, words.bottom(words.height() * 0.33).left(Math.min(words.width(), 220)));
    }
}

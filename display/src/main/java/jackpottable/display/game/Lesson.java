package jackpottable.display.game;

import static jackpottable.display.widgets.ScreenWords.say;

import jackpottable.controller.text.Message;
import jackpottable.controller.text.Phrase;
import jackpottable.display.widgets.Box;
import jackpottable.display.widgets.Die;
import jackpottable.display.widgets.Icon;
import jackpottable.display.widgets.Palette;
import jackpottable.display.widgets.Panel;
import jackpottable.display.widgets.Sheet;
import jackpottable.display.widgets.TextStyle;
import java.util.List;
import javafx.scene.transform.Scale;

/** One rule of a game: a few words, a sentence, and a picture for a box of any shape from 140×70 up. */
public record Lesson(String heading, String sentence, Panel picture) implements Panel {
    private static final double PICTURE_WIDTH = 216;
    private static final double PICTURE_HEIGHT = 78;

    /** With a picture that is always drawn 216×78, and scaled to its box. */
    public static Lesson of(Phrase heading, Phrase sentence, Panel picture) {
        return of(heading, sentence.with(), picture);
    }

    public static Lesson of(Phrase heading, Message sentence, Panel picture) {
        return new Lesson(say(heading), say(sentence), (sheet, box) -> {
            double scale = Math.min(box.width() / PICTURE_WIDTH, box.height() / PICTURE_HEIGHT);
            sheet.group(() -> picture.draw(sheet, box.centre(PICTURE_WIDTH, PICTURE_HEIGHT)))
                    .getTransforms()
                    .add(new Scale(scale, scale, box.centreX(), box.centreY()));
        });
    }

    /** A picture of a cause, an arrow, and what comes of it. */
    public static Panel leadsTo(Panel cause, Panel effect) {
        return (sheet, box) -> {
            cause.draw(sheet, box.left(64).centre(60, 60));
            sheet.add(Icon.NEXT.in(box.afterLeft(60).left(20), sheet.palette().muted()));
            effect.draw(sheet, box.right(122).inset(0, 8));
        };
    }

    /** A picture of a cause, and the lamps that are lit after it. */
    public static Panel lights(Panel cause, int lamps) {
        return leadsTo(
                cause,
                (sheet, box) ->
                        new LampGauge(sheet, box).show(lamps, sheet.palette().accent(), Palette.IVORY));
    }

    public static Panel die(int face) {
        return (sheet, box) -> sheet.add(new Die(box.inset(4), face)).setRotate(-8);
    }

    public static Panel icon(Icon icon) {
        return (sheet, box) -> sheet.add(icon.in(box, sheet.palette().accent()));
    }

    /** All the lessons on cards, in reading order: a whole how-to-play for up to six of them. */
    public static Panel cards(List<Lesson> lessons) {
        return (sheet, box) -> {
            int columns = box.tall() || lessons.size() == 4 ? 2 : 3;
            List<Box> cells = box.grid(columns, Math.ceilDiv(lessons.size(), columns), Box.GAP);
            for (int index = 0; index < lessons.size(); index++) {
                sheet.panel(cells.get(index));
                lessons.get(index).draw(sheet, cells.get(index).inset(10));
            }
        };
    }

    /** The picture goes beside the words in a wide box, and over them in any other. */
    @Override
    public void draw(Sheet sheet, Box box) {
        TextStyle headingType = TextStyle.bold(21, sheet.palette().accent());
        TextStyle sentenceType = TextStyle.plain(16, sheet.palette().text());
        if (box.width() > 3 * box.height()) {
            double pictureWidth = box.width() * 0.34;
            picture.draw(sheet, box.left(pictureWidth));
            Box words = box.afterLeft(pictureWidth + 8);
            words = words.centre(words.width(), 72);
            sheet.text(words.top(28), heading, headingType);
            sheet.text(words.bottom(42), sentence, sentenceType.lines(2));
            return;
        }
        Box words = box.bottom(box.tall() ? 88 : 68);
        picture.draw(sheet, box.aboveBottom(words.height() - 4));
        sheet.text(words.top(28), heading, headingType.centred());
        sheet.text(
                words.bottom(words.height() - 28),
                sentence,
                sentenceType.centred().lines(3));
    }
}

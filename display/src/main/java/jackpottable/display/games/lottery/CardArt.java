package jackpottable.display.games.lottery;

import static jackpottable.display.widgets.ScreenWords.say;

import jackpottable.controller.games.lottery.LotteryText;
import jackpottable.controller.games.lottery.rules.Card;
import jackpottable.display.widgets.Box;
import jackpottable.display.widgets.Palette;
import jackpottable.display.widgets.Sheet;
import jackpottable.display.widgets.TextStyle;
import java.util.List;
import javafx.scene.paint.Color;
import javafx.scene.shape.Circle;
import javafx.scene.shape.Polygon;
import javafx.scene.shape.Rectangle;

/** Draws cards. Neighbouring numbers have different inks, so that a set looks plain and a run looks striped. */
final class CardArt {
    static final Color GOLD = Color.rgb(247, 199, 82);
    static final Color INK = Color.rgb(38, 28, 12);

    private static final List<Color> INKS =
            List.of(Color.rgb(112, 44, 150), Color.rgb(190, 32, 44), Color.rgb(24, 72, 168), Color.rgb(14, 110, 66));
    private static final Color BACK = Color.rgb(158, 36, 52);

    private CardArt() {}

    static Color ink(int number) {
        return INKS.get(number % INKS.size());
    }

    static String name(Card card) {
        return card.wild() ? say(LotteryText.WILD) : card.toString();
    }

    /** A card in the hand. */
    static void face(Sheet sheet, Box box, Card card) {
        if (card.wild()) {
            blank(sheet, box, GOLD);
            star(sheet, box.centre(box.width() * 0.68, box.width() * 0.68));
        } else {
            numbered(sheet, box, card.number());
        }
    }

    /** A Wild on the table, with the number that it stands for. */
    static void standIn(Sheet sheet, Box box, int number) {
        blank(sheet, box, GOLD);
        star(sheet, box.top(box.height() * 0.5).inset(3));
        sheet.text(box.bottom(box.height() * 0.56), String.valueOf(number), numerals(box, INK));
    }

    static void back(Sheet sheet, Box box) {
        blank(sheet, box, Palette.IVORY);
        sheet.add(box.inset(Math.max(1.2, box.width() * 0.07)).rounded(box.width() * 0.08, Palette.lit(BACK)));
        if (box.width() > 30) {
            sheet.add(new Circle(box.centreX(), box.centreY(), box.width() * 0.17, Palette.faded(GOLD, 0.85)));
        }
    }

    static void blank(Sheet sheet, Box box, Color paper) {
        Rectangle card = sheet.add(box.rounded(Math.min(7, box.width() * 0.16), Palette.lit(paper)));
        card.setStroke(Palette.faded(Color.BLACK, 0.45));
    }

    private static void numbered(Sheet sheet, Box box, int number) {
        blank(sheet, box, Palette.IVORY);
        Box bar = box.bottom(box.height() * 0.2)
                .top(Math.max(3, box.height() * 0.06))
                .inset(box.width() * 0.24, 0);
        sheet.add(bar.rounded(bar.height() / 2, ink(number)));
        sheet.text(box.top(box.height() * 0.86), String.valueOf(number), numerals(box, ink(number)));
    }

    private static TextStyle numerals(Box card, Color ink) {
        return TextStyle.bold(Math.max(13, Math.rint(card.width() * (card.width() < 40 ? 0.72 : 0.62))), ink)
                .centred();
    }

    private static void star(Sheet sheet, Box box) {
        Polygon star = sheet.add(new Polygon());
        for (int corner = 0; corner < 10; corner++) {
            double radius = box.shortSide() * (corner % 2 == 0 ? 0.54 : 0.23);
            double angle = Math.PI * corner / 5;
            star.getPoints().addAll(box.centreX() + radius * Math.sin(angle), box.centreY() - radius * Math.cos(angle));
        }
        star.setFill(INK);
    }
}

package jackpottable.display.games.lottery;

import static jackpottable.display.widgets.ScreenWords.say;

import jackpottable.controller.games.lottery.LotteryText;
import jackpottable.controller.games.lottery.rules.Block;
import jackpottable.controller.games.lottery.rules.Card;
import jackpottable.controller.games.lottery.rules.Token;
import jackpottable.display.game.Lesson;
import jackpottable.display.widgets.Box;
import jackpottable.display.widgets.Die;
import jackpottable.display.widgets.Icon;
import jackpottable.display.widgets.Palette;
import jackpottable.display.widgets.Panel;
import jackpottable.display.widgets.Sheet;
import jackpottable.display.widgets.Sunburst;
import jackpottable.display.widgets.TextStyle;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.Stream;
import javafx.scene.Group;
import javafx.scene.paint.Color;
import javafx.scene.transform.Scale;

/** Thanks a Lottery in six pictures, and its poster. */
final class LotteryLessons {
    private static final double CARD = 27;
    private static final double CARD_HEIGHT = 44;

    private LotteryLessons() {}

    static List<Lesson> all() {
        return List.of(
                lesson(
                        LotteryText.LESSON_SCORE,
                        LotteryText.LESSON_SCORE_TEXT,
                        card(new Card(3)),
                        sign("+"),
                        die(4, Palette.IVORY),
                        sign("+"),
                        token(Token.EVERYBODY),
                        sign("−"),
                        new Piece(CARD, CardArt::back)),
                lesson(LotteryText.LESSON_LAY, LotteryText.LESSON_LAY_TEXT, block(7, 7, 0), gap(), block(4, 6, 0)),
                lesson(
                        LotteryText.LESSON_HELP,
                        LotteryText.LESSON_HELP_TEXT,
                        block(4, 6, 0),
                        sign("+"),
                        card(new Card(7)),
                        sign("="),
                        die(5, Palette.IVORY)),
                lesson(
                        LotteryText.LESSON_WILD,
                        LotteryText.LESSON_WILD_TEXT,
                        card(new Card(9)),
                        sign("→"),
                        block(8, 10, 9),
                        sign("→"),
                        card(Card.WILD),
                        die(2, Palette.IVORY)),
                lesson(
                        LotteryText.LESSON_END,
                        LotteryText.LESSON_END_TEXT,
                        die(1, Palette.IVORY),
                        die(3, CardArt.GOLD),
                        icon(Icon.AGAIN),
                        die(6, CardArt.GOLD)),
                lesson(
                        LotteryText.LESSON_DRAW,
                        LotteryText.LESSON_DRAW_TEXT,
                        token(Token.FOUR),
                        sign("→"),
                        die(4, CardArt.GOLD),
                        die(4, CardArt.GOLD),
                        die(6, Palette.IVORY)));
    }

    /** What the screen holds in each mode: with cards, or only dice and tokens. */
    static Panel mode(boolean companion) {
        return companion
                ? row(die(2, Palette.IVORY), die(5, Palette.IVORY), gap(), token(Token.FIVE), token(Token.EVERYBODY))
                : row(block(4, 6, 5), gap(), die(2, Palette.IVORY), gap(), token(Token.FIVE));
    }

    /** A fan of cards, a token and two dice, in the largest square that fits. */
    static void drawPoster(Sheet sheet, Box box) {
        Box square = box.centre(200, 160);
        double scale = Math.min(box.width() / square.width(), box.height() / square.height());
        Group poster = sheet.group(() -> {
            sheet.add(new Sunburst(square.centre(170, 170), sheet.palette().accent()));
            List<Card> fan = List.of(new Card(6), new Card(7), Card.WILD);
            for (int place = 0; place < fan.size(); place++) {
                Card card = fan.get(place);
                Box face = square.top(108).centre(58, 84).moved((place - 1) * 54, Math.abs(place - 1) * 8);
                sheet.group(() -> CardArt.face(sheet, face, card)).setRotate((place - 1) * 13);
            }
            Box foot = square.bottom(66);
            sheet.add(new Die(foot.centre(42, 42).moved(-58, 8), 4)).setRotate(-14);
            sheet.add(new Die(foot.centre(42, 42).moved(58, 8), 4, CardArt.GOLD))
                    .setRotate(11);
            TokenArt.draw(sheet, foot.inset(1), Token.FOUR);
        });
        poster.getTransforms().add(new Scale(scale, scale, box.centreX(), box.centreY()));
    }

    /** One thing in a picture's row. */
    private record Piece(double width, Panel art) {}

    private static Lesson lesson(LotteryText heading, LotteryText sentence, Piece... pieces) {
        return new Lesson(say(heading), say(sentence), row(pieces));
    }

    private static Panel row(Piece... pieces) {
        double width = Stream.of(pieces).mapToDouble(piece -> piece.width + 2).sum();
        return (sheet, box) -> {
            double scale = Math.min(1.4, Math.min(box.width() / width, box.height() / CARD_HEIGHT));
            Group row = sheet.group(() -> {
                Box rest = box.centre(width, CARD_HEIGHT);
                for (Piece piece : pieces) {
                    piece.art.draw(sheet, rest.left(piece.width));
                    rest = rest.right(rest.width() - piece.width - 2);
                }
            });
            row.getTransforms().add(new Scale(scale, scale, box.centreX(), box.centreY()));
        };
    }

    private static Piece block(int low, int high, int wild) {
        Block block = new Block(0, low, high, Block.MIN_SIZE, wild == 0 ? OptionalInt.empty() : OptionalInt.of(wild));
        return new Piece(CARD * block.size(), (sheet, box) -> BlockArt.spread(sheet, box, block));
    }

    private static Piece card(Card card) {
        return new Piece(CARD, (sheet, box) -> CardArt.face(sheet, box, card));
    }

    private static Piece die(int face, Color colour) {
        return new Piece(34, (sheet, box) -> sheet.add(new Die(box.inset(1), face, colour)));
    }

    private static Piece token(Token token) {
        return new Piece(CARD_HEIGHT, (sheet, box) -> TokenArt.draw(sheet, box, token));
    }

    private static Piece icon(Icon icon) {
        return new Piece(
                30, (sheet, box) -> sheet.add(icon.in(box, sheet.palette().muted())));
    }

    private static Piece sign(String sign) {
        return new Piece(
                20,
                (sheet, box) -> sheet.text(
                        box, sign, TextStyle.bold(20, sheet.palette().muted()).centred()));
    }

    private static Piece gap() {
        return sign("");
    }
}

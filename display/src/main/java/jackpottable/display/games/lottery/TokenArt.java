package jackpottable.display.games.lottery;

import static jackpottable.display.widgets.ScreenWords.say;

import jackpottable.controller.games.lottery.LotteryText;
import jackpottable.controller.games.lottery.rules.Token;
import jackpottable.display.widgets.Box;
import jackpottable.display.widgets.Die;
import jackpottable.display.widgets.Icon;
import jackpottable.display.widgets.Palette;
import jackpottable.display.widgets.Sheet;
import javafx.scene.paint.Color;
import javafx.scene.shape.Circle;

/** Draws a lottery token: a coin with a die, three people, or a cross on it. */
final class TokenArt {
    private TokenArt() {}

    static void draw(Sheet sheet, Box box, Token token) {
        double size = box.shortSide();
        Color night = sheet.palette().night();
        Color metal = switch (token) {
            case EVERYBODY -> CardArt.GOLD;
            case NOBODY -> Color.rgb(150, 156, 164);
            default -> Color.rgb(190, 44, 58);
        };
        sheet.add(new Circle(box.centreX(), box.centreY(), size / 2, Palette.lit(metal)))
                .setStroke(Palette.faded(night, 0.7));
        Circle rim = sheet.add(new Circle(box.centreX(), box.centreY(), size * 0.44, null));
        rim.setStroke(Palette.faded(Color.WHITE, 0.55));
        rim.setStrokeWidth(Math.max(1, size / 45));
        Box middle = box.centre(size * 0.56, size * 0.56);
        switch (token) {
            case EVERYBODY -> {
                Box side = middle.inset(size * 0.1);
                sheet.add(Icon.PERSON.in(side.moved(-size * 0.22, size * 0.07), night));
                sheet.add(Icon.PERSON.in(side.moved(size * 0.22, size * 0.07), night));
                sheet.add(Icon.PERSON.in(side.moved(0, -size * 0.14), night));
            }
            case NOBODY -> sheet.add(Icon.CLOSE.in(middle.inset(-size * 0.06), night));
            default -> sheet.add(new Die(middle, token.face().orElseThrow()));
        }
    }

    static String meaning(Token token) {
        return switch (token) {
            case EVERYBODY -> say(LotteryText.EVERYBODY);
            case NOBODY -> say(LotteryText.NOBODY);
            default -> say(LotteryText.FACE_WINS, token.face().orElseThrow());
        };
    }
}

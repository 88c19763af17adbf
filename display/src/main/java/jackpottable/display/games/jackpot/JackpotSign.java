package jackpottable.display.games.jackpot;

import static jackpottable.display.widgets.ScreenWords.say;

import jackpottable.controller.game.Player;
import jackpottable.controller.games.jackpot.JackpotSize;
import jackpottable.controller.games.jackpot.JackpotText;
import jackpottable.controller.games.jackpot.Roll;
import jackpottable.display.game.Marquee;
import jackpottable.display.widgets.Badge;
import jackpottable.display.widgets.Box;
import jackpottable.display.widgets.Formats;
import jackpottable.display.widgets.Icon;
import jackpottable.display.widgets.Label;
import jackpottable.display.widgets.Palette;
import jackpottable.display.widgets.Sheet;
import jackpottable.display.widgets.TextStyle;
import java.util.ArrayList;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.paint.Color;
import javafx.scene.shape.Rectangle;

/** The sign that says what a 12 came to. The more chips, the more of its stage it fills. */
record JackpotSign(BigMoment moment, Player roller, Color colour, Sheet sheet) {
    static JackpotText title(Roll roll) {
        if (roll.disaster()) {
            return JackpotText.BANNER_DISASTER;
        }
        return roll.size() == JackpotSize.FULL ? JackpotText.BANNER_FULL : JackpotText.BANNER_JACKPOT;
    }

    List<Node> in(Box stage) {
        Roll roll = moment.roll();
        double share = switch (roll.size()) {
            case EMPTY, SMALL -> 0.62;
            case MEDIUM, BIG -> 0.7;
            case FULL -> 0.76;
        };
        double height = Math.max(Math.min(170, stage.height() - 36), stage.shortSide() * share);
        Box sign = stage.centre(Math.min(stage.width() * 0.76, height * 1.35), height);
        Box inside = sign.inset(height * 0.1, height * 0.07);
        Box amount = inside.centre(inside.width(), height * 0.56).moved(0, height * 0.02);
        TextStyle large = TextStyle.bold(Math.floor(amount.height() * 0.8), colour.interpolate(Palette.IVORY, 0.7))
                .centred();
        String figure = say(JackpotText.GAIN, roll.taken());
        List<Node> parts = new ArrayList<>(Marquee.board(sign, colour, sheet.palette()));
        parts.add(new Label(
                inside.top(height * 0.23),
                say(title(roll)),
                TextStyle.bold(72, colour).centred()));
        parts.add(new Label(amount, figure, large));
        parts.addAll(nameplate(inside.bottom(height * 0.17).moved(0, -height * 0.01)));
        if (moment.houseRecord()) {
            parts.addAll(ribbon(Box.around(sign.centreX(), sign.y() - 8, Math.min(340, sign.width() - 40), 50)));
        }
        return parts;
    }

    private List<Node> nameplate(Box line) {
        TextStyle style =
                TextStyle.bold(Math.floor(line.height() * 0.74), sheet.palette().of(roller));
        String name = Formats.brief(roller);
        double badge = line.height() * 0.86;
        Box both = line.centre(Math.min(line.width(), badge + Box.GAP + style.widthOf(name) + 1), line.height());
        return List.of(new Badge(both.left(badge), roller, sheet), new Label(both.afterLeft(badge), name, style));
    }

    private List<Node> ribbon(Box box) {
        Rectangle band = box.rounded(box.height() / 2, Palette.IVORY);
        band.setStroke(sheet.palette().night());
        band.setStrokeWidth(3);
        return List.of(
                band,
                Icon.TROPHY.in(box.inset(18, 10).left(30), sheet.palette().night()),
                new Label(
                        box.inset(18, 4).afterLeft(30),
                        say(JackpotText.BANNER_RECORD),
                        TextStyle.bold(30, sheet.palette().night()).centred()));
    }
}

package jackpottable.display.games.lottery;

import static jackpottable.display.widgets.ScreenWords.say;

import jackpottable.controller.game.Player;
import jackpottable.controller.games.lottery.LotteryText;
import jackpottable.controller.games.lottery.Wheel;
import jackpottable.controller.games.lottery.rules.RoundStage;
import jackpottable.controller.games.lottery.rules.Token;
import jackpottable.display.widgets.Animation;
import jackpottable.display.widgets.Box;
import jackpottable.display.widgets.Palette;
import jackpottable.display.widgets.Panel;
import jackpottable.display.widgets.Sheet;
import jackpottable.display.widgets.TextStyle;
import jackpottable.hal.leds.Frame;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.IntStream;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.paint.Color;
import javafx.scene.shape.Circle;
import javafx.scene.shape.Rectangle;

/** The board as the lamps show it, with what each space stands for and a dot for every die that it would pay. */
record WheelBoard(LotteryMoment moment, DrawProgress draw) implements Panel {
    @Override
    public void draw(Sheet sheet, Box box) {
        List<Box> cells = box.grid(3, 3, 6);
        Map<Token, Node> glows = new EnumMap<>(Token.class);
        for (Token token : Token.values()) {
            glows.put(token, drawSpace(sheet, cells.get(Wheel.cell(token)), token));
        }
        drawPrize(sheet, cells.get(Wheel.MIDDLE));
        if (!draw.landed()) {
            sheet.animate(now -> {
                Optional<Token> head = sheet.reducedMotion() ? Optional.empty() : head(now);
                glows.forEach((token, glow) -> glow.setVisible(head.equals(Optional.of(token))));
                return head.isPresent() ? now : Animation.STILL;
            });
        }
    }

    private Optional<Token> head(long now) {
        OptionalLong since = moment.match().suspenseSince();
        if (since.isPresent() && moment.round().stage() == RoundStage.DRAWING) {
            return Optional.of(
                    Wheel.without(draw.earlier()).spinning(moment.pace().showMillis(now - since.getAsLong())));
        }
        return draw.timeline().map(timeline -> timeline.chasing(moment.millisAt(now)));
    }

    /** Returns the light that the chase turns on. */
    private Node drawSpace(Sheet sheet, Box cell, Token token) {
        Palette palette = sheet.palette();
        boolean won = draw.winner().equals(Optional.of(token));
        sheet.panel(cell);
        Rectangle glow = sheet.fill(cell, won ? Palette.lit(palette.accent()) : palette.tinted(palette.accent(), 0.5));
        glow.setStroke(won ? Color.WHITE : palette.accent());
        glow.setStrokeWidth(3);
        glow.setVisible(won);
        Box inside = cell.inset(6);
        Color ink = won ? palette.night() : palette.text();
        Group content = sheet.group(() -> {
            sheet.text(
                    inside.top(18).left(24).moved(2, 0),
                    String.valueOf(Frame.spaceAt(Wheel.cell(token))),
                    TextStyle.bold(14, Palette.faded(ink, 0.6)));
            Group coin = sheet.group(
                    () -> TokenArt.draw(sheet, inside.aboveBottom(28).inset(0, 1), token));
            draw.timeline().filter(_ -> won).ifPresent(timeline -> moment.pop(sheet, coin, timeline.landsAt()));
            sheet.text(
                    inside.bottom(35).top(23),
                    TokenArt.meaning(token),
                    TextStyle.bold(18, ink).centred());
            drawStakes(sheet, inside.bottom(11), token);
        });
        content.setOpacity(draw.earlier().contains(token) ? 0.2 : draw.landed() && !won ? 0.45 : 1);
        return glow;
    }

    private void drawStakes(Sheet sheet, Box box, Token token) {
        List<Player> owners = IntStream.range(0, moment.tableau().seats())
                .boxed()
                .flatMap(seat ->
                        Collections.nCopies(token.winners(moment.round().dice().of(seat)), moment.player(seat))
                                .stream())
                .toList();
        List<Box> places = LotteryLayouts.centredDice(box, owners.size(), 11);
        for (int dot = 0; dot < owners.size(); dot++) {
            Box place = places.get(dot);
            sheet.add(new Circle(
                            place.centreX(),
                            place.centreY(),
                            place.width() * 0.42,
                            sheet.palette().of(owners.get(dot))))
                    .setStroke(sheet.palette().night());
        }
    }

    private void drawPrize(Sheet sheet, Box cell) {
        Palette palette = sheet.palette();
        Circle disc = sheet.add(new Circle(cell.centreX(), cell.centreY(), cell.shortSide() / 2, palette.night()));
        disc.setStroke(palette.accent());
        disc.setStrokeWidth(2);
        Box inside = cell.centre(cell.shortSide() * 0.72, Math.min(cell.shortSide() * 0.8, 104));
        sheet.text(
                inside.top(22),
                say(LotteryText.PRIZE, draw.prize() + 1),
                TextStyle.bold(17, palette.text()).centred());
        sheet.text(
                inside.inset(0, 19),
                say(LotteryText.PLUS, moment.tableau().prizes().prizes().get(draw.prize())),
                TextStyle.bold(52, palette.accent()).centred());
        sheet.text(
                inside.bottom(20),
                say(LotteryText.PER_DIE),
                TextStyle.plain(15, palette.text()).centred());
    }
}

package jackpottable.display.games.lottery;

import static jackpottable.display.widgets.ScreenWords.say;

import jackpottable.controller.game.Action;
import jackpottable.controller.game.Player;
import jackpottable.controller.games.lottery.DrawTimeline;
import jackpottable.controller.games.lottery.LotteryMove;
import jackpottable.controller.games.lottery.LotteryText;
import jackpottable.controller.games.lottery.rules.Faces;
import jackpottable.controller.games.lottery.rules.PrizeCard;
import jackpottable.controller.games.lottery.rules.RoundStage;
import jackpottable.display.widgets.Animation;
import jackpottable.display.widgets.Box;
import jackpottable.display.widgets.Button;
import jackpottable.display.widgets.Confetti;
import jackpottable.display.widgets.Die;
import jackpottable.display.widgets.Host;
import jackpottable.display.widgets.Label;
import jackpottable.display.widgets.Palette;
import jackpottable.display.widgets.Sheet;
import jackpottable.display.widgets.TextStyle;
import jackpottable.display.widgets.TouchArea;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import javafx.scene.paint.Color;

/** The lottery: the wheel, everyone's dice with what they have won, and the key that draws. */
record LotteryShow(LotteryMoment moment, DrawProgress draw, Guide guide) {
    private static final int CONFETTI_MILLIS = 1500;

    void draw(Sheet sheet, TopBar bar) {
        Box body = bar.body();
        double listHeight = Math.min(45.0 * moment.tableau().seats() + 40, 250) + TouchArea.MIN_SIZE;
        double side = sheet.portrait() ? Math.min(body.width(), body.height() - listHeight) : body.height();
        Box wheel = sheet.portrait() ? body.top(side) : body.left(side);
        Box rest = sheet.portrait() ? body.belowTop(side) : body.afterLeft(side);
        bar.headline(sheet, headline());
        new WheelBoard(moment, draw).draw(sheet, wheel);
        Box list = rest.aboveBottom(TouchArea.MIN_SIZE);
        guide.tip(moment, Optional.empty()).ifPresentOrElse(tip -> tip.draw(sheet, list), () -> drawSeats(sheet, list));
        drawKeys(sheet, rest.bottom(TouchArea.MIN_SIZE));
        draw.timeline()
                .filter(timeline -> draw.landed() && !timeline.payouts().isEmpty() && !sheet.reducedMotion())
                .ifPresent(timeline -> celebrate(sheet, wheel, timeline));
    }

    private void drawSeats(Sheet sheet, Box box) {
        OptionalInt paying = draw.paid().isEmpty()
                ? OptionalInt.empty()
                : OptionalInt.of(draw.paid().getLast().seat());
        List<DiceRows.Row> rows = DiceRows.draw(sheet, box, moment, paying);
        for (int seat = 0; seat < rows.size(); seat++) {
            drawWinnings(sheet, rows.get(seat), seat);
        }
    }

    private String headline() {
        if (moment.round().dice().noneHeld()) {
            return say(LotteryText.NO_DICE_NO_PRIZES);
        }
        return draw.timeline()
                .map(timeline -> draw.landed()
                        ? LotteryCommentary.landed(
                                timeline.token(), prize(), !timeline.payouts().isEmpty())
                        : say(LotteryText.SPINNING))
                .orElseGet(() -> say(moment.inSuspense() ? LotteryText.SPINNING : LotteryText.LOTTERY));
    }

    private int prize() {
        return moment.tableau().prizes().prizes().get(draw.prize());
    }

    private void drawWinnings(Sheet sheet, DiceRows.Row row, int seat) {
        Faces held = moment.round().dice().of(seat);
        List<DrawTimeline.Payout> paid =
                draw.paid().stream().filter(payout -> payout.seat() == seat).toList();
        List<Die> dice = new ArrayList<>();
        for (int place = 0; place < held.size(); place++) {
            int index = place;
            int face = held.list().get(place);
            boolean hasPaid = paid.stream().anyMatch(payout -> payout.die() == index);
            Die die = LotteryLayouts.die(sheet, row.dice().get(place), face, hasPaid ? CardArt.GOLD : Palette.IVORY);
            die.setOpacity(draw.winner().filter(token -> !token.pays(face)).isPresent() ? 0.35 : 1);
            dice.add(die);
        }
        int won = moment.tableau().prizes().winnings(held, draw.earlier()) + paid.size() * prize();
        Color ink = won > 0
                ? sheet.palette().accent()
                : Palette.faded(sheet.palette().muted(), 0.6);
        Label figure = sheet.text(
                row.figure(),
                say(LotteryText.PLUS, won),
                TextStyle.bold(28, ink).flushRight());
        paid.forEach(payout -> moment.pop(sheet, dice.get(payout.die()), payout.at()));
        if (!paid.isEmpty()) {
            moment.pop(sheet, figure, paid.getLast().at());
        }
    }

    private void drawKeys(Sheet sheet, Box box) {
        Host host = sheet.host();
        Box key = UndoKey.before(sheet, box, moment);
        int next = Math.min(draw.known().size() + 1, PrizeCard.PRIZES);
        boolean ready = moment.round().stage() == RoundStage.DRAWING
                && !moment.inSuspense()
                && draw.timeline()
                        .map(timeline -> moment.reached(sheet, timeline.announcedAt()))
                        .orElse(true);
        boolean pointless = moment.round().dice().noneHeld();
        Button.of(pointless ? say(LotteryText.SKIP_DRAW) : say(LotteryText.DRAW, next))
                .primary()
                .enabledIf(ready)
                .draw(sheet, key, () -> host.act(pointless ? new LotteryMove.SkippedDraw() : Action.ROLL));
    }

    private void celebrate(Sheet sheet, Box box, DrawTimeline timeline) {
        Confetti confetti = sheet.add(new Confetti(box, 28, scrap -> {
            Player winner = moment.player(
                    timeline.payouts().get(scrap % timeline.payouts().size()).seat());
            return Box.around(0, 0, 12, 7)
                    .rounded(2, scrap % 3 == 0 ? CardArt.GOLD : sheet.palette().of(winner));
        }));
        sheet.animate(now -> {
            double progress = Animation.progress((double) moment.millisAt(now), timeline.landsAt(), CONFETTI_MILLIS);
            confetti.show(progress);
            return progress < 1 ? now : Animation.STILL;
        });
    }
}

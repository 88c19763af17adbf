package jackpottable.display.games.jackpot;

import jackpottable.controller.games.jackpot.JackpotDemo;
import jackpottable.controller.games.jackpot.JackpotText;
import jackpottable.controller.games.jackpot.Roll;
import jackpottable.controller.games.jackpot.RollTimeline;
import jackpottable.controller.games.jackpot.rules.Dice;
import jackpottable.controller.shows.Tumble;
import jackpottable.display.game.DiceTray;
import jackpottable.display.game.TurnBanner;
import jackpottable.display.widgets.Box;
import jackpottable.display.widgets.Panel;
import jackpottable.display.widgets.Sheet;
import jackpottable.hal.time.Timebase;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** A game that plays itself on the start screen, in step with the lamps. It asks for frames only while something moves. */
record DemoView(JackpotDemo demo, long startsAt) implements Panel {
    private static final double BAR = 52;

    @Override
    public void draw(Sheet sheet, Box box) {
        Box body = box.belowTop(BAR);
        boolean upright = body.width() < 1.3 * body.height();
        Box side = upright ? body.top(104) : body.left(body.width() * 0.4);
        Box boardBox = upright ? body.belowTop(side.height()) : body.afterLeft(side.width());
        Box pot = upright ? side.beforeRight(170) : side.aboveBottom(76);
        Box dice = upright ? side.right(170) : side.bottom(76);

        Sheet.Drawn<BoardView> board = sheet.grouped(() -> new BoardView(sheet, boardBox, Optional.empty()));
        BigMomentView bigMoments = new BigMomentView(sheet, boardBox, box);
        Sheet.Drawn<Consumer<RollReveal>> rest =
                sheet.grouped(() -> drawAroundBoard(sheet, box.top(BAR), pot, dice, board.part()));
        sheet.animate(now -> {
            RollReveal reveal = revealAt((now - startsAt) / Timebase.MILLISECOND);
            Optional<RollReveal> landed = Optional.of(reveal).filter(_ -> reveal.millis() >= 0);
            bigMoments.show(landed, demo.players(), false);
            board.part().show(reveal::chipsOn, landed, demo.players());
            board.part().hideSpaces(bigMoments.hidesBoard());
            rest.part().accept(reveal);
            board.node().setVisible(!bigMoments.hidesPage());
            rest.node().setVisible(!bigMoments.hidesPage());
            long still = reveal.millis() < reveal.timeline().handOverAt()
                    ? 0
                    : reveal.timeline().millis() - reveal.millis();
            return now + still * Timebase.MILLISECOND;
        });
    }

    private Consumer<RollReveal> drawAroundBoard(Sheet sheet, Box bar, Box potBox, Box diceBox, BoardView board) {
        TurnBanner banner = new TurnBanner(sheet, bar);
        PotView pot = new PotView(sheet, potBox, false);
        DiceTray tray = new DiceTray(sheet, diceBox, 2);
        ChipFlights flights = new ChipFlights(sheet, board::space, _ -> bar.left(BAR));
        return reveal -> {
            Roll roll = reveal.roll();
            boolean handedOver = reveal.millis() >= reveal.timeline().handOverAt();
            banner.show(
                    JackpotText.DEMO,
                    demo.players().get(handedOver ? roll.after().turn() : roll.seat()));
            pot.show(reveal.pot(), false, Optional.of(reveal));
            flights.show(Optional.of(reveal));
            Dice dice = roll.dice().orElseThrow();
            if (reveal.millis() < 0) {
                tray.tumble(Tumble.MILLIS + reveal.millis());
            } else {
                tray.lie(List.of(dice.first(), dice.second()), roll.after().rolls(), reveal.millis());
            }
        };
    }

    /** Its time is below zero while the dice tumble. */
    private RollReveal revealAt(long millis) {
        int index = 0;
        while (index + 1 < demo.rolls().size() && millis >= demo.landsAt(index + 1) - Tumble.MILLIS) {
            index++;
        }
        Roll roll = demo.rolls().get(index);
        return new RollReveal(roll, RollTimeline.of(roll), Math.min(millis, demo.millis() - 1) - demo.landsAt(index));
    }
}

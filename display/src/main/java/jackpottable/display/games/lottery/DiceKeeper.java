package jackpottable.display.games.lottery;

import static jackpottable.display.widgets.ScreenWords.say;

import jackpottable.controller.game.Action;
import jackpottable.controller.games.lottery.LotteryMove;
import jackpottable.controller.games.lottery.LotteryText;
import jackpottable.controller.games.lottery.rules.Faces;
import jackpottable.controller.games.lottery.rules.Round;
import jackpottable.display.widgets.Box;
import jackpottable.display.widgets.Button;
import jackpottable.display.widgets.Formats;
import jackpottable.display.widgets.Host;
import jackpottable.display.widgets.Icon;
import jackpottable.display.widgets.KitText;
import jackpottable.display.widgets.Palette;
import jackpottable.display.widgets.Sheet;
import jackpottable.display.widgets.TextStyle;
import java.util.List;
import java.util.OptionalInt;

/** Companion mode while the real cards are in play: a die is tapped, and then whoever takes it. */
final class DiceKeeper {
    private static final double KEYS_WIDTH = 290;

    private OptionalInt face = OptionalInt.empty();
    private boolean ending;

    void draw(Sheet sheet, LotteryMoment moment, TopBar bar) {
        Round round = moment.round();
        Footer foot = Footer.of(sheet, bar.body());
        bar.headline(
                sheet,
                say(
                        LotteryText.WHO_DEALS,
                        Formats.name(moment.player(round.dealer())),
                        Formats.name(moment.player(round.turn()))));
        List<Box> seats = LotteryLayouts.seats(foot.above(bar.body()), round.seats(), sheet.portrait());
        for (int seat = 0; seat < round.seats(); seat++) {
            drawSeat(sheet, seats.get(seat), moment, seat, foot.cards());
        }
        Box keys = foot.keys(KEYS_WIDTH);
        sheet.text(
                foot.bannerBeside(keys).inset(6, 0),
                hint(),
                TextStyle.bold(22, sheet.palette().text()).lines(2));
        drawKeys(sheet, keys.columns(2), moment.view().canUndo());
        new DiceKeys(round.dice().pool(), face, tapped -> {
                    face = face.equals(OptionalInt.of(tapped)) ? OptionalInt.empty() : OptionalInt.of(tapped);
                    ending = false;
                })
                .draw(sheet, foot.cards());
    }

    private String hint() {
        if (ending) {
            return say(LotteryText.TAP_THE_ENDER);
        }
        return face.isPresent() ? say(LotteryText.TAP_A_PLAYER, face.getAsInt()) : say(LotteryText.TAP_A_DIE);
    }

    private void drawKeys(Sheet sheet, List<Box> keys, boolean canUndo) {
        Button.of(say(KitText.UNDO))
                .with(Icon.UNDO)
                .enabledIf(canUndo)
                .draw(sheet, keys.getFirst(), () -> sheet.host().act(Action.UNDO));
        Button.of(ending ? say(KitText.CANCEL) : say(LotteryText.END_ROUND)).draw(sheet, keys.getLast(), () -> {
            ending = !ending;
            face = OptionalInt.empty();
        });
    }

    private void drawSeat(Sheet sheet, Box box, LotteryMoment moment, int seat, Box pool) {
        Palette palette = sheet.palette();
        SeatCard.frame(sheet, box, moment.player(seat), (ending || face.isPresent()) && !moment.hasLeft(seat));
        Box heading = box.inset(10, 8).top(32);
        SeatCard.drawName(sheet, SeatCard.drawTotal(sheet, heading, moment, seat), moment, seat);
        Box tray = box.inset(10, 8).belowTop(28);
        int held = moment.round().dice().of(seat).size();
        if (held == 0) {
            sheet.text(
                    tray,
                    say(LotteryText.NO_DICE),
                    TextStyle.plain(17, Palette.faded(palette.muted(), 0.7)).centred());
        }
        Faces taken = moment.latest().orElse(null) instanceof LotteryMove.Took took && took.seat() == seat
                ? Faces.of(took.face())
                : Faces.NONE;
        new HeldDice(moment, seat, taken, pool).draw(sheet, LotteryLayouts.centredDice(tray, held, 60));
        sheet.touch(box, Formats.name(moment.player(seat)), () -> tapSeat(sheet.host(), seat));
    }

    private void tapSeat(Host host, int seat) {
        if (ending) {
            host.act(new LotteryMove.Ended(seat));
        } else {
            face.ifPresentOrElse(taken -> host.act(new LotteryMove.Took(seat, taken)), () -> host.toast(hint()));
        }
        ending = false;
        face = OptionalInt.empty();
    }
}

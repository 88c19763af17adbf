package jackpottable.display.games.lottery;

import static jackpottable.display.widgets.ScreenWords.say;

import jackpottable.controller.game.Action;
import jackpottable.controller.games.lottery.LotteryMove;
import jackpottable.controller.games.lottery.LotteryText;
import jackpottable.controller.games.lottery.LotteryView;
import jackpottable.controller.games.lottery.rules.Faces;
import jackpottable.display.widgets.Box;
import jackpottable.display.widgets.Button;
import jackpottable.display.widgets.Die;
import jackpottable.display.widgets.Host;
import jackpottable.display.widgets.Palette;
import jackpottable.display.widgets.Sheet;
import jackpottable.display.widgets.TouchArea;
import jackpottable.hal.time.Timebase;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/** Everyone's dice, and beside them the large dice of whoever may now roll some again. */
record Reroll(LotteryMoment moment, Guide guide) {
    /** Room for a tip. */
    private static final double SHORTEST_LIST = 280;

    private static final long FACE_NANOS = 130 * Timebase.MILLISECOND;
    /** One player's double tap must not give up the next one's re-roll. */
    private static final int DOUBLE_TAP_MILLIS = 400;

    /** {@code landing} shows the result of the re-roll just made, rather than the next player's choice. */
    void draw(Sheet sheet, TopBar bar, Optional<LotteryView.News> landing) {
        Box body = bar.body();
        double list = sheet.portrait()
                ? Math.min(
                        body.height() - 350,
                        Math.max(SHORTEST_LIST, 80.0 * moment.tableau().seats()))
                : 340;
        Box stage = sheet.portrait() ? body.belowTop(list) : body.afterLeft(list);
        int seat = landing.map(LotteryView.News::seat).orElse(moment.round().turn());
        bar.headline(sheet, LotteryCommentary.whyItEnded(moment));
        Box side = sheet.portrait() ? body.top(list) : body.left(list);
        guide.tip(moment, Optional.empty())
                .filter(_ -> landing.isEmpty() && moment.isPerson(seat))
                .ifPresentOrElse(tip -> tip.draw(sheet, side), () -> drawEveryone(sheet, side, seat, stage));
        boolean asking = landing.isEmpty() && moment.isPerson(seat);
        LotteryText doing =
                landing.isPresent() ? LotteryText.REROLLED : asking ? LotteryText.REROLL_HINT : LotteryText.REROLL_BOT;
        new Banner(moment.player(seat), moment.name(seat), say(doing)).draw(sheet, stage.top(TouchArea.MIN_SIZE));
        Box tray = stage.belowTop(TouchArea.MIN_SIZE).aboveBottom(TouchArea.MIN_SIZE);
        Faces marked = moment.latest().filter(_ -> landing.isPresent()).orElse(null)
                        instanceof LotteryMove.Rerolled(Faces rolled)
                ? rolled
                : moment.round().picked();
        drawTray(sheet, tray, moment.round().dice().of(seat), marked, asking);
        if (asking) {
            drawKeys(sheet, stage.bottom(TouchArea.MIN_SIZE));
        }
    }

    private void drawEveryone(Sheet sheet, Box box, int seat, Box stage) {
        List<DiceRows.Row> rows = DiceRows.draw(sheet, box, moment, OptionalInt.of(seat));
        for (int other = 0; other < rows.size(); other++) {
            new HeldDice(moment, other, Faces.NONE, stage)
                    .draw(sheet, rows.get(other).dice());
        }
    }

    private void drawTray(Sheet sheet, Box tray, Faces held, Faces marked, boolean asking) {
        sheet.fill(tray, Palette.faded(sheet.palette().night(), 0.6));
        List<Box> places = LotteryLayouts.centredDice(tray.inset(8), held.size(), 96);
        List<Integer> chosen = new ArrayList<>(marked.list());
        for (int place = 0; place < held.size(); place++) {
            Integer face = held.list().get(place);
            boolean picked = place - held.list().indexOf(face) < marked.count(face);
            Die die = LotteryLayouts.die(sheet, places.get(place), face, picked ? CardArt.GOLD : Palette.IVORY);
            if (picked) {
                tumble(sheet, die, place);
            }
            if (asking && !moment.inSuspense()) {
                sheet.touch(places.get(place), say(picked ? LotteryText.PICKED : LotteryText.DIE, face), () -> {
                    if (picked) {
                        chosen.remove(/* element */ face);
                    } else {
                        chosen.add(face);
                    }
                    sheet.host().act(new LotteryMove.Picked(new Faces(chosen)));
                });
            }
        }
    }

    /** A pick is saved in a blink, so dice start to turn only once the suspense has lasted. */
    private void tumble(Sheet sheet, Die die, int place) {
        moment.match()
                .suspenseSince()
                .ifPresent(since -> sheet.animate(now -> {
                    long turns = (now - since) / FACE_NANOS;
                    if (turns > 0) {
                        die.show(sheet.reducedMotion() ? 0 : (int) ((turns * 5 + place * 2L) % Faces.SIDES) + 1);
                        die.setRotate(
                                sheet.reducedMotion() ? 0 : 22 * Math.sin((double) (now - since) / FACE_NANOS + place));
                    }
                    return now;
                }));
    }

    private void drawKeys(Sheet sheet, Box box) {
        Host host = sheet.host();
        int picked = moment.round().picked().size();
        boolean justKept =
                moment.latest().filter(LotteryMove.Kept.class::isInstance).isPresent();

        List<Box> keys = UndoKey.before(sheet, box, moment).columns(2);
        Button.of(say(LotteryText.KEEP))
                .primaryIf(picked == 0)
                .enabledIf(!justKept || moment.reached(sheet, DOUBLE_TAP_MILLIS))
                .draw(sheet, keys.getFirst(), () -> host.act(new LotteryMove.Kept()));
        Button.of(say(LotteryText.REROLL, picked))
                .primary()
                .enabledIf(picked > 0)
                .draw(sheet, keys.getLast(), () -> host.act(Action.ROLL));
    }
}

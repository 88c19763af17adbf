package jackpottable.display.games.lottery;

import jackpottable.controller.games.lottery.rules.Faces;
import jackpottable.display.widgets.Box;
import jackpottable.display.widgets.Die;
import jackpottable.display.widgets.Palette;
import jackpottable.display.widgets.Sheet;
import java.util.List;

/** A player's dice. Those that they have just got fly in from where they were. */
record HeldDice(LotteryMoment moment, int seat, Faces arriving, Box from) {
    void draw(Sheet sheet, List<Box> places) {
        List<Integer> faces = moment.round().dice().of(seat).list();
        for (int place = 0; place < faces.size(); place++) {
            int face = faces.get(place);
            Die die = LotteryLayouts.die(sheet, places.get(place), face, Palette.IVORY);
            if (faces.lastIndexOf(face) - place < arriving.count(face)) {
                moment.fly(sheet, die, from, places.get(place));
            }
        }
    }
}

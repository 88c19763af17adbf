package jackpottable.display.games.lottery;

import static jackpottable.display.widgets.ScreenWords.say;

import jackpottable.controller.games.lottery.LotteryText;
import jackpottable.controller.games.lottery.rules.Block;
import jackpottable.controller.games.lottery.rules.Card;
import jackpottable.display.widgets.Box;
import jackpottable.display.widgets.Palette;
import jackpottable.display.widgets.Sheet;
import jackpottable.display.widgets.TextStyle;
import java.util.List;

/** Draws a block: card by card, or squared up into one pile where room is short. */
final class BlockArt {
    private BlockArt() {}

    static void spread(Sheet sheet, Box box, Block block) {
        List<Card> cards = block.cards();
        List<Box> places = box.grid(cards.size(), 1, 0);
        for (int place = 0; place < cards.size(); place++) {
            if (cards.get(place).wild()) {
                CardArt.standIn(sheet, places.get(place), block.wild().orElseThrow());
            } else {
                CardArt.face(sheet, places.get(place), cards.get(place));
            }
        }
    }

    static void pile(Sheet sheet, Box box, Block block) {
        Box top = box.left(box.width() - 3).bottom(box.height() - 3);
        CardArt.blank(sheet, top.moved(3, -3), Palette.IVORY.darker());
        CardArt.blank(sheet, top, Palette.IVORY);
        String what = block.isSet()
                ? say(LotteryText.SET, block.low(), block.size())
                : say(LotteryText.RUN, block.low(), block.high());
        Box words = block.wild().isPresent() ? top.top(top.height() - 19) : top;
        sheet.text(
                words.inset(1),
                what,
                TextStyle.bold(19, block.isSet() ? CardArt.ink(block.low()) : CardArt.INK)
                        .centred());
        block.wild().ifPresent(number -> {
            Box band = top.bottom(20).inset(2);
            sheet.add(band.rounded(4, CardArt.GOLD));
            sheet.text(
                    band,
                    say(LotteryText.WILD_FOR, number),
                    TextStyle.bold(13, CardArt.INK).centred());
        });
    }
}

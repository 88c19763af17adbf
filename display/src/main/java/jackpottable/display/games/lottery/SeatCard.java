package jackpottable.display.games.lottery;

import static jackpottable.display.widgets.ScreenWords.say;

import jackpottable.controller.game.Player;
import jackpottable.controller.games.lottery.LotteryText;
import jackpottable.controller.games.lottery.rules.Block;
import jackpottable.controller.games.lottery.rules.Faces;
import jackpottable.controller.games.lottery.rules.Play;
import jackpottable.controller.games.lottery.rules.RoundStage;
import jackpottable.controller.games.lottery.rules.ScoreSheet;
import jackpottable.controller.games.lottery.rules.Tableau;
import jackpottable.display.widgets.Badge;
import jackpottable.display.widgets.Box;
import jackpottable.display.widgets.Palette;
import jackpottable.display.widgets.Panel;
import jackpottable.display.widgets.Sheet;
import jackpottable.display.widgets.TextStyle;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import javafx.scene.Group;
import javafx.scene.shape.Rectangle;

/** One player's place at the card table: who they are, their hand's size and score, their blocks, and their dice. */
record SeatCard(LotteryMoment moment, int seat, Optional<PlayDraft> intent, Box pool) implements Panel {
    @Override
    public void draw(Sheet sheet, Box box) {
        double line = box.height() > 170 ? 34 : Math.clamp((box.height() - 62) / 2, 24, 30);
        boolean playing =
                moment.round().stage() == RoundStage.PLAYING && moment.round().turn() == seat;
        frame(sheet, box, moment.player(seat), playing);
        Box inside = box.inset(0, 3);
        drawHeading(sheet, inside.top(line).inset(8, 1));
        drawBlocks(sheet, inside.inset(box.width() > 240 ? 2 : 0, line));
        drawDice(sheet, inside.bottom(line).inset(7, 0));
    }

    static void frame(Sheet sheet, Box box, Player player, boolean lit) {
        Palette palette = sheet.palette();
        Rectangle card = sheet.fill(box.inset(1), palette.panel().interpolate(palette.of(player), lit ? 0.2 : 0.05));
        card.setStroke(Palette.faded(palette.of(player), lit ? 1 : 0.35));
        card.setStrokeWidth(lit ? 2.5 : 1);
    }

    private void drawHeading(Sheet sheet, Box box) {
        Palette palette = sheet.palette();
        Tableau tableau = moment.tableau();
        double size = letterSize(box);
        Box rest = drawTotal(sheet, box, moment, seat);
        Box hand = rest.right(size * 2.3);
        CardArt.back(sheet, hand.left(size * 0.75).centre(size * 0.75, size * 1.05));
        sheet.text(
                hand.right(size * 1.35),
                String.valueOf(tableau.count(seat).hand()),
                TextStyle.bold(size, palette.text()));
        drawName(sheet, rest.beforeRight(hand.width() - 4), moment, seat);
    }

    static void drawName(Sheet sheet, Box box, LotteryMoment moment, int seat) {
        sheet.add(new Badge(box.left(box.height()).inset(1), moment.player(seat), sheet));
        sheet.text(
                box.afterLeft(box.height() - 3),
                moment.name(seat),
                TextStyle.bold(letterSize(box), sheet.palette().text()));
    }

    /** Draws the score of the rounds so far, if there are any, and returns the room to its left. */
    static Box drawTotal(Sheet sheet, Box box, LotteryMoment moment, int seat) {
        ScoreSheet scores = moment.tableau().sheet();
        if (scores.rounds().isEmpty()) {
            return box;
        }
        String total = say(LotteryText.TOTAL_SO_FAR, ScoreTable.signed(scores.total(seat)), scores.total(seat));
        TextStyle type =
                TextStyle.bold(letterSize(box) - 2, sheet.palette().accent()).flushRight();
        sheet.text(box.right(type.widthOf(total) + 2), total, type);
        return box.beforeRight(type.widthOf(total) + 2);
    }

    private static double letterSize(Box line) {
        return Math.min(22, Math.floor(line.height() * 0.8));
    }

    private void drawBlocks(Sheet sheet, Box area) {
        List<Block> all = moment.tableau().blocks();
        List<Integer> own = IntStream.range(0, all.size())
                .filter(index -> all.get(index).owner() == seat)
                .boxed()
                .toList();
        if (own.isEmpty()) {
            sheet.text(
                    area,
                    say(LotteryText.NO_BLOCK),
                    TextStyle.plain(16, Palette.faded(sheet.palette().muted(), 0.7))
                            .centred());
            return;
        }
        List<BlockFlow.Slot> slots = BlockFlow.of(own.stream().map(all::get).toList(), area);
        for (int place = 0; place < own.size(); place++) {
            drawBlock(sheet, slots.get(place), own.get(place));
        }
    }

    private void drawBlock(Sheet sheet, BlockFlow.Slot slot, int index) {
        Block block = moment.tableau().blocks().get(index);
        boolean fits = intent.filter(aim -> aim.lights(index)).isPresent();
        if (fits) {
            sheet.add(slot.box()
                    .inset(-2)
                    .rounded(12, Palette.faded(sheet.palette().accent(), 0.35)));
            sheet.add(slot.box().rounded(10, sheet.palette().accent()));
        }
        Group drawn = sheet.group(() -> {
            if (slot.piled()) {
                BlockArt.pile(sheet, slot.cards(block), block);
            } else {
                BlockArt.spread(sheet, slot.cards(block), block);
            }
        });
        drawn.setOpacity(!fits && intent.filter(aim -> !aim.cards().isEmpty()).isPresent() ? 0.62 : 1);
        if (moment.latestPlay().filter(play -> blockOf(play) == index).isPresent()) {
            moment.pop(sheet, drawn, 0);
        }
        intent.ifPresent(aim ->
                sheet.touch(slot.box(), say(LotteryText.BLOCK, index + 1), () -> aim.playOn(sheet.host(), index)));
    }

    private int blockOf(Play play) {
        return switch (play) {
            case Play.Lay _ -> moment.tableau().blocks().size() - 1;
            case Play.Add add -> add.block();
            case Play.Swap swap -> swap.block();
        };
    }

    private void drawDice(Sheet sheet, Box box) {
        Faces taken = moment.view()
                .latest()
                .filter(news -> news.seat() == seat)
                .flatMap(_ -> moment.latestPlay())
                .map(Play::dice)
                .orElse(Faces.NONE);
        new HeldDice(moment, seat, taken, pool)
                .draw(
                        sheet,
                        LotteryLayouts.dice(box, moment.round().dice().of(seat).size(), 34));
    }
}

package jackpottable.display.games.lottery;

import static jackpottable.display.widgets.ScreenWords.say;

import jackpottable.controller.games.lottery.LotteryText;
import jackpottable.controller.games.lottery.rules.Card;
import jackpottable.controller.games.lottery.rules.LegalPlays;
import jackpottable.controller.games.lottery.rules.Turn;
import jackpottable.display.widgets.Box;
import jackpottable.display.widgets.Palette;
import jackpottable.display.widgets.Panel;
import jackpottable.display.widgets.Sheet;
import jackpottable.display.widgets.TextStyle;
import jackpottable.display.widgets.TouchArea;
import java.util.List;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The hand of the person at play. Cards that can go somewhere are bright; if room is short, equal cards are stacked. */
record HandRow(PlayDraft intent) implements Panel {
    private static final double WIDEST = 62;
    private static final double LIFT = 8;

    @Override
    public void draw(Sheet sheet, Box box) {
        int mostRows = box.height() > 2 * TouchArea.MIN_SIZE ? 2 : 1;
        int perRow = (int) (box.width() / TouchArea.MIN_SIZE);
        List<List<Integer>> stacks = stacks(perRow * mostRows);
        int rows = stacks.size() > perRow ? mostRows : 1;
        int columns = Math.max(1, Math.ceilDiv(stacks.size(), rows));
        List<Box> places = box.centre(Math.min(box.width(), columns * WIDEST), Math.min(box.height(), rows * 88))
                .grid(columns, rows, 0);
        Set<Card> playable = playable();
        for (int stack = 0; stack < stacks.size(); stack++) {
            drawStack(sheet, places.get(stack), stacks.get(stack), playable);
        }
    }

    /** Places in the hand, grouped as they are shown. */
    private List<List<Integer>> stacks(int room) {
        List<Card> hand = intent.turn().hand().list();
        Stream<Integer> places = IntStream.range(0, hand.size()).boxed();
        return hand.size() <= room
                ? places.map(List::of).toList()
                : List.copyOf(places.collect(Collectors.groupingBy(hand::get, TreeMap::new, Collectors.toList()))
                        .values());
    }

    private Set<Card> playable() {
        return LegalPlays.in(intent.turn()).stream()
                .flatMap(play -> intent.turn().cardsFor(play).list().stream())
                .collect(Collectors.toSet());
    }

    private void drawStack(Sheet sheet, Box place, List<Integer> stack, Set<Card> playable) {
        Turn turn = intent.turn();
        Card card = turn.hand().list().get(stack.getFirst());
        int chosen = intent.chosenAmong(stack);
        Box face = place.inset(4, 0).bottom(place.height() - LIFT).moved(0, chosen > 0 ? 2 - LIFT : 0);
        if (chosen > 0) {
            sheet.add(face.inset(-3.5)
                    .rounded(
                            10,
                            sheet.palette().of(sheet.host().match().players().get(turn.seat()))));
        }
        CardArt.face(sheet, face, card);
        if (chosen == 0 && !playable.contains(card)) {
            sheet.add(face.rounded(7, Palette.faded(sheet.palette().night(), 0.36)));
        }
        if (stack.size() > 1) {
            tag(
                    sheet,
                    face,
                    chosen > 0
                            ? say(LotteryText.CHOSEN_OF, chosen, stack.size())
                            : say(LotteryText.COPIES, stack.size()));
        } else if (stack.contains(turn.hand().list().lastIndexOf(turn.drawn()))) {
            tag(sheet, face, say(LotteryText.NEW));
        }
        LotteryText name = chosen == stack.size() ? LotteryText.CHOSEN : LotteryText.CARD;
        sheet.touch(place, say(name, CardArt.name(card)), () -> intent.tap(stack));
    }

    private static void tag(Sheet sheet, Box face, String text) {
        Box tag = face.bottom(17).inset(5, 0).moved(0, -1);
        sheet.fill(tag, sheet.palette().night());
        sheet.text(tag, text, TextStyle.bold(13, sheet.palette().text()).centred());
    }
}

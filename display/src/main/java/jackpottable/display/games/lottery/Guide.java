package jackpottable.display.games.lottery;

import static jackpottable.display.widgets.ScreenWords.say;

import jackpottable.controller.games.lottery.Advice;
import jackpottable.controller.games.lottery.GuideText;
import jackpottable.controller.games.lottery.LotteryText;
import jackpottable.controller.games.lottery.rules.Turn;
import jackpottable.display.widgets.Box;
import jackpottable.display.widgets.Button;
import jackpottable.display.widgets.Icon;
import jackpottable.display.widgets.Panel;
import jackpottable.display.widgets.Sheet;
import jackpottable.display.widgets.TextStyle;
import jackpottable.display.widgets.TouchArea;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Teaches the first round to those who ask. A tip stands in for the players' places until it is read or acted on. */
final class Guide {
    private static final int EVERYONE = -1;
    private static final double KEY_WIDTH = 170;

    private final Set<Reading> read = new HashSet<>();
    private boolean on;

    /** A tip about a hand is shown to each player, since the others were looking away. */
    private record Reading(GuideText text, int seat) {}

    void start() {
        on = true;
        read.clear();
    }

    /** States the goal and offers the guide while the table is still bare. Returns the room that is left. */
    Box offer(Sheet sheet, LotteryMoment moment, Box room) {
        if (on
                || !Advice.isGuided(moment.tableau())
                || !moment.tableau().blocks().isEmpty()) {
            return room;
        }
        Box strip = room.top(TouchArea.MIN_SIZE);
        sheet.text(
                strip.beforeRight(KEY_WIDTH).inset(6, 2),
                say(LotteryText.GOAL),
                TextStyle.bold(19, sheet.palette().text()).lines(2));
        Button.of(say(LotteryText.TEACH_ME)).with(Icon.HELP).draw(sheet, strip.right(KEY_WIDTH), this::start);
        return room.belowTop(TouchArea.MIN_SIZE - 2);
    }

    /** {@code turn} is the one whose hand is on show. */
    Optional<Panel> tip(LotteryMoment moment, Optional<Turn> turn) {
        if (!on || !Advice.isGuided(moment.tableau()) || moment.match().throwing()) {
            return Optional.empty();
        }
        return unread(Advice.GOAL, EVERYONE)
                .or(() -> Advice.at(moment.tableau(), turn)
                        .flatMap(advice -> unread(advice, turn.map(Turn::seat).orElse(EVERYONE))));
    }

    private Optional<Panel> unread(Advice advice, int seat) {
        Reading reading = new Reading(advice.text(), seat);
        return read.contains(reading)
                ? Optional.empty()
                : Optional.of((sheet, box) -> draw(sheet, box, advice, reading));
    }

    private void draw(Sheet sheet, Box box, Advice advice, Reading reading) {
        sheet.panel(box.inset(1)).setStroke(sheet.palette().accent());
        Box inside = box.inset(12, 8);
        Box page = inside.aboveBottom(TouchArea.MIN_SIZE);
        boolean wide = page.width() > 2.6 * page.height();
        double picture = wide ? page.width() * 0.32 : Math.min(90, page.height() * 0.25);
        illustration(advice.text()).draw(sheet, wide ? page.left(picture) : page.top(picture));
        sheet.text(
                wide ? page.afterLeft(picture) : page.belowTop(picture),
                say(
                        advice.text(),
                        advice.cards().stream()
                                .map(card -> card.wild() ? say(LotteryText.WILD) : card.toString())
                                .toList()),
                TextStyle.bold(21, sheet.palette().text()).lines(wide ? 5 : 8));
        List<Box> keys = inside.bottom(TouchArea.MIN_SIZE).columns(2);
        Button.of(say(LotteryText.NO_MORE_TIPS)).quiet().draw(sheet, keys.getFirst(), () -> on = false);
        Button.of(say(LotteryText.GOT_IT)).primary().draw(sheet, keys.getLast(), () -> read.add(reading));
    }

    private static Panel illustration(GuideText text) {
        LotteryText heading = switch (text) {
            case GOAL -> LotteryText.LESSON_SCORE;
            case LAY, COLLECT, EXTEND -> LotteryText.LESSON_LAY;
            case OPENED, EARN_DIE -> LotteryText.LESSON_HELP;
            case SWAP -> LotteryText.LESSON_WILD;
            case REROLL -> LotteryText.LESSON_END;
            case DRAW -> LotteryText.LESSON_DRAW;
        };
        return LotteryLessons.all().stream()
                .filter(lesson -> lesson.heading().equals(say(heading)))
                .findFirst()
                .orElseThrow()
                .picture();
    }
}

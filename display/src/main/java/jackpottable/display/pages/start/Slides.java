package jackpottable.display.pages.start;

import static jackpottable.display.widgets.ScreenWords.say;

import jackpottable.controller.storage.history.Leaderboards;
import jackpottable.display.game.GameScreens;
import jackpottable.display.game.Lesson;
import jackpottable.display.widgets.Box;
import jackpottable.display.widgets.Formats;
import jackpottable.display.widgets.Palette;
import jackpottable.display.widgets.Panel;
import jackpottable.display.widgets.Sheet;
import jackpottable.display.widgets.TextStyle;
import jackpottable.hal.time.Timebase;
import java.util.Iterator;
import java.util.List;

/** Shows the games' lessons in turn, and tonight's best between them once there are any. */
record Slides(List<GameScreens<?>> games) implements Panel {
    private static final long EACH = 8 * Timebase.SECOND;
    private static final int BEST_EVERY = 3;

    @Override
    public void draw(Sheet sheet, Box box) {
        long slide = sheet.host().now() / EACH;
        sheet.redrawAt((slide + 1) * EACH);
        sheet.panel(box);
        Box inside = box.inset(14, 10);
        Leaderboards tonight = sheet.host().snapshot().records().tonight();
        List<Lesson> lessons = games.stream()
                .flatMap(game -> game.lessons().stream().map(lesson -> credited(lesson, game)))
                .toList();
        boolean anyBest = !tonight.equals(Leaderboards.EMPTY);
        if (lessons.isEmpty() || (anyBest && slide % BEST_EVERY == 0)) {
            drawBest(sheet, inside, tonight);
        } else {
            long shown = anyBest ? slide - slide / BEST_EVERY - 1 : slide;
            lessons.get((int) (shown % lessons.size())).draw(sheet, inside);
        }
    }

    /** Among several games, a lesson has to say which it is about. */
    private Lesson credited(Lesson lesson, GameScreens<?> game) {
        return games.size() == 1
                ? lesson
                : new Lesson(
                        say(AttractText.LESSON_OF, game.title(), lesson.heading()),
                        lesson.sentence(),
                        lesson.picture());
    }

    private static void drawBest(Sheet sheet, Box box, Leaderboards tonight) {
        Palette palette = sheet.palette();
        sheet.text(box.top(26), say(AttractText.BEST_TONIGHT), TextStyle.bold(21, palette.accent()));
        Iterator<Box> cells = box.bottom(50).columns(Ranking.values().length).iterator();
        for (Ranking honour : Ranking.values()) {
            List<Leaderboards.Place> places = honour.places(tonight);
            if (!places.isEmpty()) {
                int best = places.getFirst().value();
                List<String> leaders = places.stream()
                        .filter(place -> place.value() == best)
                        .map(place -> say(place.called()))
                        .toList();
                Box cell = cells.next();
                sheet.text(cell.top(20), honour.boast(best), TextStyle.plain(14, palette.muted()));
                sheet.text(cell.bottom(30), Formats.list(leaders, 2), TextStyle.bold(23, palette.text()));
            }
        }
    }
}

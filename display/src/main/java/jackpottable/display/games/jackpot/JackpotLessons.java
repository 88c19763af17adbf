package jackpottable.display.games.jackpot;

import static jackpottable.display.widgets.ScreenWords.say;

import jackpottable.controller.games.jackpot.JackpotText;
import jackpottable.controller.games.jackpot.rules.Board;
import jackpottable.controller.games.jackpot.rules.Rules;
import jackpottable.controller.shows.lights.PlayerColour;
import jackpottable.display.game.Lesson;
import jackpottable.display.game.PlayText;
import jackpottable.display.widgets.Box;
import jackpottable.display.widgets.Die;
import jackpottable.display.widgets.Icon;
import jackpottable.display.widgets.Palette;
import jackpottable.display.widgets.Panel;
import jackpottable.display.widgets.Sheet;
import jackpottable.display.widgets.TextStyle;
import java.util.List;
import javafx.scene.paint.Color;
import javafx.scene.shape.Circle;

/** Jackpot in six pictures. Each is a throw of the dice on the left, and what comes of it on the right. */
final class JackpotLessons {

    private JackpotLessons() {}

    static List<Lesson> under(Rules rules) {
        boolean lucky = rules.luckySnakeEyes();
        boolean loseToWin = rules.loseToWin();
        return List.of(
                Lesson.of(JackpotText.LESSON_ROLL, JackpotText.LESSON_ROLL_TEXT, throwOf(3, 4, space(7, 0, ""))),
                Lesson.of(JackpotText.LESSON_PAY, JackpotText.LESSON_PAY_TEXT, throwOf(1, 4, space(5, 1, "−1"))),
                Lesson.of(JackpotText.LESSON_TAKE, JackpotText.LESSON_TAKE_TEXT, throwOf(5, 3, space(8, 3, "+3"))),
                Lesson.of(
                        JackpotText.LESSON_SNAKE,
                        lucky ? JackpotText.LESSON_LUCKY_TEXT : JackpotText.LESSON_SNAKE_TEXT,
                        throwOf(1, 1, board(List.of(1, 1, 1, 1, 1, 1, 1, 1, 1), "−9"))),
                Lesson.of(
                        loseToWin ? JackpotText.LESSON_DISASTER : JackpotText.LESSON_JACKPOT,
                        loseToWin ? JackpotText.LESSON_DISASTER_TEXT : JackpotText.LESSON_JACKPOT_TEXT,
                        throwOf(6, 6, board(List.of(1, 2, 3, 2, 3, 3, 2, 1, 1), "+18"))),
                Lesson.of(
                        loseToWin ? JackpotText.LESSON_LOSE : JackpotText.LESSON_WIN,
                        EndingWords.of(rules),
                        (sheet, box) -> drawPodium(sheet, box, loseToWin)));
    }

    private static Panel throwOf(int first, int second, Panel outcome) {
        return (sheet, box) -> {
            List<Box> dice = box.left(84).centre(82, 38).grid(2, 1, 6);
            sheet.add(new Die(dice.getFirst(), first)).setRotate(-8);
            sheet.add(new Die(dice.getLast(), second)).setRotate(7);
            sheet.add(Icon.NEXT.in(box.afterLeft(82).left(20), sheet.palette().muted()));
            outcome.draw(sheet, box.right(100).inset(3, 4));
        };
    }

    private static Panel space(int number, int chips, String change) {
        return (sheet, box) -> {
            new Space(sheet, box, number).hold(chips);
            drawChange(sheet, box, change);
        };
    }

    private static Panel board(List<Integer> chips, String change) {
        return (sheet, box) -> {
            Palette palette = sheet.palette();
            List<Box> cells = box.grid(3, 3, 2);
            for (int space = 0; space < cells.size(); space++) {
                sheet.add(cells.get(space).rounded(4, palette.felt())).setStroke(palette.line());
                List<Box> slots = cells.get(space).inset(2).grid(Board.FULL, 1, 0);
                for (int slot = 0; slot < slots.size(); slot++) {
                    Color colour = slot < chips.get(space) ? palette.accent() : palette.night();
                    sheet.add(new Circle(
                            slots.get(slot).centreX(), slots.get(slot).centreY(), 3.8, colour));
                }
            }
            drawChange(sheet, box, change);
        };
    }

    private static void drawChange(Sheet sheet, Box beside, String change) {
        if (!change.isEmpty()) {
            Box tag = new Box(beside.endX() - 28, beside.y() - 6, 36, 22);
            sheet.fill(tag, change.startsWith("+") ? sheet.palette().accent() : Palette.DANGER);
            sheet.text(
                    tag.inset(2, 0),
                    change,
                    TextStyle.bold(16, sheet.palette().night()).centred());
        }
    }

    private static void drawPodium(Sheet sheet, Box box, boolean loseToWin) {
        Palette palette = sheet.palette();
        List<Integer> stacks = List.of(4, 9, 0);
        List<Box> places = box.centre(190, box.height()).columns(stacks.size());
        for (int seat = 0; seat < stacks.size(); seat++) {
            Box place = places.get(seat);
            Color colour = palette.of(PlayerColour.forSeat(seat));
            for (int chip = 0; chip < stacks.get(seat); chip++) {
                sheet.add(place.bottom(5)
                        .centre(42, 5)
                        .moved(chip * 7 % 3 - 1, -6 * chip)
                        .rounded(2, colour));
            }
        }
        Box crown = loseToWin ? places.getLast().centre(24, 24) : places.get(1).top(24);
        sheet.add(Icon.CROWN.in(crown, palette.accent()));
        sheet.text(
                places.getLast().bottom(24),
                say(PlayText.OUT),
                TextStyle.bold(18, palette.muted()).centred());
    }
}

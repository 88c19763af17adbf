package jackpottable.display.games.jackpot;

import static jackpottable.display.widgets.ScreenWords.say;

import jackpottable.controller.games.jackpot.JackpotText;
import jackpottable.controller.table.MatchView;
import jackpottable.display.widgets.Animation;
import jackpottable.display.widgets.Box;
import jackpottable.display.widgets.Label;
import jackpottable.display.widgets.Palette;
import jackpottable.display.widgets.Sheet;
import jackpottable.display.widgets.TextStyle;
import jackpottable.hal.time.Timebase;
import java.time.Duration;
import javafx.scene.Group;
import javafx.scene.shape.Rectangle;

/** The last ten seconds of a timed game, counted down on a red bar that runs out. */
final class LastSeconds {
    private static final Duration COUNTED = Duration.ofSeconds(10);

    private LastSeconds() {}

    static boolean running(MatchView match, long now) {
        return match.phase() != MatchView.Phase.OVER
                && match.remaining(now)
                        .filter(left -> left.compareTo(COUNTED) <= 0)
                        .isPresent();
    }

    static void draw(Sheet sheet, Box box) {
        Palette palette = sheet.palette();
        Rectangle bar = box.rounded(Sheet.CORNER, Palette.deep(Palette.DANGER, 0.85));
        Label words = new Label(
                box.inset(12, 2), "", TextStyle.bold(54, Palette.IVORY).centred());
        Rectangle track = box.inset(0.5).rounded(Sheet.CORNER, palette.night());
        track.setStroke(Palette.DANGER);
        Group all = sheet.add(new Group(track, bar, words));
        // The clock's face asks for a frame each second, which is all that this needs.
        sheet.animate(now -> {
            MatchView match = sheet.host().match();
            all.setVisible(running(match, now));
            if (all.isVisible()) {
                long seconds = Math.ceilDiv(match.remaining(now).orElseThrow().toNanos(), Timebase.SECOND);
                words.show(say(JackpotText.SECONDS_LEFT, seconds));
                bar.setWidth(box.width() * (double) seconds / (double) COUNTED.toSeconds());
            }
            return Animation.STILL;
        });
    }
}

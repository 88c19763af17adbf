package jackpottable.display.games.jackpot;

import static jackpottable.display.widgets.ScreenWords.say;

import jackpottable.controller.games.jackpot.JackpotText;
import jackpottable.controller.table.MatchView;
import jackpottable.display.widgets.Animation;
import jackpottable.display.widgets.Box;
import jackpottable.display.widgets.Formats;
import jackpottable.display.widgets.Label;
import jackpottable.display.widgets.Palette;
import jackpottable.display.widgets.Panel;
import jackpottable.display.widgets.Sheet;
import jackpottable.display.widgets.TextStyle;
import jackpottable.hal.time.Timebase;
import java.time.Duration;
import java.util.Optional;
import javafx.scene.shape.Rectangle;

/** The time left, turning red for the last minute; or with no limit, the time played. */
final class ClockFace implements Panel {
    private static final Duration LAST_MINUTE = Duration.ofMinutes(1);

    @Override
    public void draw(Sheet sheet, Box box) {
        Palette palette = sheet.palette();
        Rectangle face = sheet.panel(box.inset(0.5));
        Box inside = box.inset(5, 3);
        Label caption = sheet.text(
                inside.top(18), "", TextStyle.plain(14, palette.muted()).centred());
        Label time = sheet.text(
                inside.bottom(34), "", TextStyle.bold(28, palette.text()).centred());
        sheet.animate(now -> {
            MatchView match = sheet.host().match();
            Optional<Duration> left = match.remaining(now);
            Duration played = match.clock().played(now);
            boolean urgent =
                    left.filter(rest -> rest.compareTo(LAST_MINUTE) <= 0).isPresent();
            time.show(Formats.clock(
                    left.map(rest -> rest.plusSeconds(1).minusNanos(1)).orElse(played)));
            caption.show(caption(match, urgent));
            face.setFill(urgent ? Palette.DANGER : palette.panel());
            caption.setFill(urgent ? palette.night() : palette.muted());
            time.setFill(urgent ? palette.night() : palette.text());
            return match.clock().running() ? now + Timebase.SECOND - played.toNanosPart() : Animation.STILL;
        });
    }

    private static String caption(MatchView match, boolean urgent) {
        if (match.timeLimit().isEmpty()) {
            return say(
                    JackpotText.ROLLS_SO_FAR, JackpotMoment.view(match).game().rolls());
        }
        return say(urgent ? JackpotText.LAST_MINUTE : JackpotText.TIME_LEFT);
    }
}

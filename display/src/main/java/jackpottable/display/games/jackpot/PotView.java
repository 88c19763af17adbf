package jackpottable.display.games.jackpot;

import static jackpottable.display.widgets.ScreenWords.say;

import jackpottable.controller.games.jackpot.JackpotSize;
import jackpottable.controller.games.jackpot.JackpotText;
import jackpottable.controller.games.jackpot.Roll;
import jackpottable.display.widgets.Box;
import jackpottable.display.widgets.Label;
import jackpottable.display.widgets.Palette;
import jackpottable.display.widgets.Sheet;
import jackpottable.display.widgets.TextStyle;
import jackpottable.hal.leds.Frame;
import java.util.Optional;
import javafx.scene.paint.Color;
import javafx.scene.paint.CycleMethod;
import javafx.scene.paint.LinearGradient;
import javafx.scene.paint.Stop;
import javafx.scene.shape.Rectangle;
import org.jspecify.annotations.Nullable;

/** What a 12 would take, as a figure and a heap that glows as it grows. In a jackpot it counts the chips as they land. */
final class PotView implements PlayPart {
    private static final int SWELL_MILLIS = 240;

    private final Palette palette;
    private final boolean calm;
    private final boolean unwanted;
    private final Color colour;
    private final Rectangle card;
    private final Label caption;
    private final Label figure;
    private final ChipPile pile;
    private @Nullable Reading shown;

    private record Reading(JackpotText caption, int heap, int figure) {}

    /** {@code unwanted} is for Lose to Win, where the pot is a threat. */
    PotView(Sheet sheet, Box box, boolean unwanted) {
        this.unwanted = unwanted;
        palette = sheet.palette();
        calm = sheet.reducedMotion();
        colour = unwanted ? Palette.DANGER : palette.accent();
        card = sheet.add(box.inset(1).rounded(18, palette.night()));
        card.setStrokeWidth(2);
        Box inside = box.inset(8, 6);
        boolean wide = box.width() > 1.6 * box.height();
        Box words = wide ? inside.right(inside.width() * 0.5) : inside.top(inside.height() * 0.64);
        pile = new ChipPile(
                sheet,
                wide ? inside.left(inside.width() * 0.5) : inside.bottom(inside.height() * 0.44),
                palette.accent());
        double line = Math.clamp(words.height() * 0.25, 20, 30);
        caption = sheet.text(
                words.top(line), "", TextStyle.bold(24, palette.text()).centred());
        figure = sheet.text(
                words.bottom(words.height() - line + 8),
                "",
                TextStyle.bold(96, colour).centred());
    }

    @Override
    public void show(JackpotMoment moment) {
        int pot = moment.reveal()
                .map(RollReveal::pot)
                .orElseGet(() -> moment.game().board().total());
        show(pot, moment.view().wouldBreakRecord(pot, moment.houseRecord()), moment.reveal());
    }

    void show(int pot, boolean overRecord, Optional<RollReveal> reveal) {
        JackpotText waiting = unwanted ? JackpotText.POT_THREAT : overRecord ? JackpotText.POT_RECORD : JackpotText.POT;
        read(reveal.filter(running -> running.roll().size() != JackpotSize.EMPTY
                        && running.millis() >= running.timeline().chipsAt())
                .map(running -> new Reading(JackpotText.POT_TAKEN, pot, running.collected()))
                .orElseGet(() -> new Reading(waiting, pot, pot)));
        // A jackpot's chips land too fast for the figure to swell with each.
        long since = reveal.filter(running -> !calm && running.roll().kind() == Roll.Kind.PAY)
                .map(RollReveal::sinceLanding)
                .orElse((long) SWELL_MILLIS);
        double swell = since < SWELL_MILLIS ? 1 + 0.25 * Math.sin(Math.PI * (double) since / SWELL_MILLIS) : 1;
        figure.setScaleX(swell);
        figure.setScaleY(swell);
    }

    private void read(Reading reading) {
        if (reading.equals(shown)) {
            return;
        }
        shown = reading;
        double heat = (double) reading.figure() / Frame.LAMPS;
        caption.show(say(reading.caption()));
        figure.show(String.valueOf(reading.figure()));
        figure.setFill(reading.figure() == 0 ? palette.muted() : colour.interpolate(Palette.IVORY, heat * heat));
        card.setFill(new LinearGradient(
                0,
                0,
                0,
                1,
                true,
                CycleMethod.NO_CYCLE,
                new Stop(0.25, palette.night()),
                new Stop(1, palette.night().interpolate(Palette.deep(colour, 0.8), Math.sqrt(heat)))));
        card.setStroke(palette.line().interpolate(colour, Math.min(1, 0.3 + 1.4 * heat)));
        pile.hold(reading.heap());
    }
}

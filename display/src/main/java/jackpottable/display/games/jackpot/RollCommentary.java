package jackpottable.display.games.jackpot;

import static jackpottable.display.widgets.ScreenWords.say;

import jackpottable.controller.game.Player;
import jackpottable.controller.games.jackpot.JackpotText;
import jackpottable.controller.games.jackpot.Roll;
import jackpottable.controller.games.jackpot.rules.Rules;
import jackpottable.display.widgets.Box;
import jackpottable.display.widgets.Formats;
import jackpottable.display.widgets.Label;
import jackpottable.display.widgets.Palette;
import jackpottable.display.widgets.Sheet;
import jackpottable.display.widgets.TextStyle;
import java.util.ArrayList;
import java.util.List;
import javafx.scene.paint.Color;
import javafx.scene.shape.Circle;
import org.jspecify.annotations.Nullable;

/** What just happened, in large words beside the total, and the rolls before it in small ones. */
final class RollCommentary implements PlayPart {
    private static final double EARLIER_WIDTH = 172;

    private final Palette palette;
    private final Entry latest;
    private final List<Entry> earlier = new ArrayList<>();
    private final Label hint;
    private @Nullable Told shown;

    private record Told(List<Roll> rolls, boolean amountKnown) {}

    /** A total on a disc of the roller's colour, and words. */
    private record Entry(Circle disc, Label total, Label words) {
        static Entry draw(Sheet sheet, Box medal, Box words, TextStyle type) {
            double size = medal.shortSide();
            return new Entry(
                    sheet.add(new Circle(medal.centreX(), medal.centreY(), size / 2)),
                    sheet.text(
                            medal,
                            "",
                            TextStyle.bold(
                                            Math.rint(size * 0.59),
                                            sheet.palette().night())
                                    .centred()),
                    sheet.text(words, "", type));
        }

        void show(Color colour, String figure, String text) {
            disc.setFill(colour);
            total.show(figure);
            words.show(text);
        }
    }

    RollCommentary(Sheet sheet, Box box) {
        palette = sheet.palette();
        sheet.panel(box.inset(0.5));
        Box inside = box.inset(10, 5);
        Box words = inside.afterLeft(56);
        Box below = words.bottom(21);
        latest = Entry.draw(
                sheet,
                inside.left(52),
                words.top(words.height() - 22),
                TextStyle.bold(32, palette.text()).lines(2));
        hint = sheet.text(below, "", TextStyle.plain(16, palette.text()));
        for (Box cell : below.grid((int) (below.width() / EARLIER_WIDTH), 1, 0)) {
            earlier.add(Entry.draw(sheet, cell.left(21), cell.afterLeft(18), TextStyle.plain(15, palette.muted())));
        }
    }

    @Override
    public void show(JackpotMoment moment) {
        List<Roll> recent = moment.view().recent();
        Told told = new Told(
                recent, moment.reveal().map(RollReveal::chipsHaveLanded).orElse(true));
        if (told.equals(shown)) {
            return;
        }
        shown = told;
        earlier.forEach(line -> line.show(Color.TRANSPARENT, "", ""));
        hint.show("");
        latest.words().setFill(!recent.isEmpty() && recent.getFirst().windfall() ? palette.accent() : palette.text());
        if (recent.isEmpty()) {
            showOpening(moment);
        }
        for (int age = 0; age < Math.min(recent.size(), earlier.size() + 1); age++) {
            Roll roll = recent.get(age);
            Player roller = moment.player(roll.seat());
            RollWords words = new RollWords(roll, Formats.brief(roller));
            (age == 0 ? latest : earlier.get(age - 1))
                    .show(
                            palette.of(roller),
                            String.valueOf(roll.total()),
                            age > 0
                                    ? words.inShort()
                                    : told.amountKnown() ? words.inFull(moment.breaksRecord()) : words.atFirst());
        }
    }

    private void showOpening(JackpotMoment moment) {
        Rules rules = moment.game().rules();
        JackpotText aim = rules.loseToWin() ? JackpotText.OPENING_LOSE : JackpotText.OPENING;
        latest.show(palette.accent(), "!", say(aim));
        hint.show(say(EndingWords.of(rules)));
    }
}

package jackpottable.display.game;

import static jackpottable.display.widgets.ScreenWords.say;

import jackpottable.controller.table.ChoiceCountdown;
import jackpottable.controller.text.Phrase;
import jackpottable.display.widgets.Animation;
import jackpottable.display.widgets.Box;
import jackpottable.display.widgets.Label;
import jackpottable.display.widgets.Palette;
import jackpottable.display.widgets.Panel;
import jackpottable.display.widgets.Sheet;
import jackpottable.display.widgets.TextStyle;
import java.util.Optional;
import javafx.scene.Group;
import javafx.scene.shape.Rectangle;

/** The countdown to a second choice, as a bar that runs out. At any other time it shows nothing. */
public record CountdownBar(Phrase caption) implements Panel {
    @Override
    public void draw(Sheet sheet, Box box) {
        Palette palette = sheet.palette();
        Rectangle left = box.rounded(8, Palette.deep(palette.accent(), 0.55));
        Group bar = sheet.add(new Group(
                box.rounded(8, palette.panel()),
                left,
                new Label(
                        box.inset(8, 2),
                        say(caption),
                        TextStyle.bold(20, palette.text()).centred())));
        sheet.animate(now -> {
            Optional<ChoiceCountdown> running = sheet.host().match().countdown();
            bar.setVisible(running.isPresent());
            running.ifPresent(countdown -> left.setWidth(box.width() * countdown.shareLeft(now)));
            return running.isPresent() ? now : Animation.STILL;
        });
    }
}

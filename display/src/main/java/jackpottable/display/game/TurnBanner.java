package jackpottable.display.game;

import static jackpottable.display.widgets.ScreenWords.say;

import jackpottable.controller.game.Player;
import jackpottable.controller.text.Phrase;
import jackpottable.display.widgets.Badge;
import jackpottable.display.widgets.Box;
import jackpottable.display.widgets.Formats;
import jackpottable.display.widgets.Icon;
import jackpottable.display.widgets.Label;
import jackpottable.display.widgets.Palette;
import jackpottable.display.widgets.Sheet;
import jackpottable.display.widgets.TextStyle;
import jackpottable.display.widgets.TimerDial;
import java.util.Optional;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.shape.Rectangle;
import org.jspecify.annotations.Nullable;

/** Whose turn it is, on a slab of their colour, with the turn timer's last seconds. */
public final class TurnBanner {
    private static final double TIMER = 44;

    private final Sheet sheet;
    private final Palette palette;
    private final Box emblem;
    private final Rectangle slab;
    private final Group badge;
    private final Label words;
    private @Nullable Call shown;

    private record Call(Phrase wording, Optional<Player> player) {}

    public TurnBanner(Sheet sheet, Box box) {
        this.sheet = sheet;
        palette = sheet.palette();
        slab = sheet.fill(box, palette.accent());
        Box inside = box.inset(8, 3);
        emblem = inside.left(42);
        badge = sheet.add(new Group());
        boolean timed = sheet.host().snapshot().house().play().turnTimer().isPresent();
        words = sheet.text(
                inside.afterLeft(44).beforeRight(timed ? TIMER - 4 : 0),
                "",
                TextStyle.bold(38, palette.night()).lines(2));
        TimerDial.draw(sheet, inside.right(TIMER).centre(TIMER, TIMER));
    }

    /** The wording takes the player's name. */
    public void show(Phrase wording, Player player) {
        show(new Call(wording, Optional.of(player)));
    }

    /** For when it is nobody's turn. */
    public void show(Phrase wording) {
        show(new Call(wording, Optional.empty()));
    }

    private void show(Call call) {
        if (call.equals(shown)) {
            return;
        }
        shown = call;
        words.show(say(call.wording(), call.player().map(Formats::name).orElse("")));
        slab.setFill(call.player().map(palette::of).orElse(palette.accent()));
        badge.getChildren()
                .setAll(call.player()
                        .<Node>map(player -> Badge.inverse(emblem, player, sheet))
                        .orElseGet(() -> Icon.TROPHY.in(emblem, palette.night())));
    }
}

package jackpottable.display.game;

import static jackpottable.display.widgets.ScreenWords.say;

import jackpottable.controller.game.Player;
import jackpottable.display.widgets.Box;
import jackpottable.display.widgets.Button;
import jackpottable.display.widgets.Formats;
import jackpottable.display.widgets.Icon;
import jackpottable.display.widgets.KitText;
import jackpottable.display.widgets.Panel;
import jackpottable.display.widgets.PlayerPicker;
import jackpottable.display.widgets.Sheet;
import jackpottable.display.widgets.TextStyle;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** A row of a game's options that chooses the first seat to play; empty stands for drawing lots. */
public record WhoStarts(List<Player> players, Optional<Integer> first, Consumer<Optional<Integer>> choose)
        implements Panel {

    /** House rules know no players, so there the touch only swaps the first seat for a lot. */
    @Override
    public void draw(Sheet sheet, Box box) {
        String title = say(KitText.WHO_STARTS);
        String chosen = first.map(
                        seat -> seat < players.size() ? Formats.name(players.get(seat)) : say(KitText.FIRST_SEAT))
                .orElseGet(() -> say(KitText.RANDOM));
        sheet.panel(box.inset(0.5));
        Box inside = box.inset(14, 6);
        sheet.text(inside.left(120), title, TextStyle.bold(19, sheet.palette().text()));
        sheet.text(
                inside.afterLeft(120).beforeRight(20),
                chosen,
                TextStyle.bold(19, sheet.palette().accent()).flushRight());
        sheet.add(Icon.NEXT.in(inside.right(20), sheet.palette().muted()));
        sheet.touch(box, title, () -> {
            if (players.isEmpty()) {
                choose.accept(first.isPresent() ? Optional.empty() : Optional.of(0));
                return;
            }
            List<Integer> seats = IntStream.range(0, players.size()).boxed().toList();
            sheet.host()
                    .open(new PlayerPicker(title, players, seats, seat -> choose.accept(Optional.of(seat)))
                            .orElse(
                                    Button.of(say(KitText.RANDOM))
                                            .with(Icon.SHUFFLE)
                                            .primary(),
                                    () -> choose.accept(Optional.empty())));
        });
    }
}

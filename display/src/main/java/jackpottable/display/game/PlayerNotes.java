package jackpottable.display.game;

import static jackpottable.display.widgets.ScreenWords.say;

import jackpottable.controller.game.Player;
import jackpottable.controller.text.Message;
import jackpottable.display.widgets.Box;
import jackpottable.display.widgets.Palette;
import jackpottable.display.widgets.Panel;
import jackpottable.display.widgets.Sheet;
import jackpottable.display.widgets.TextStyle;
import java.util.List;
import java.util.function.IntFunction;

/** A card for each of a few players, with a headline about their game and as many more notes as fit. */
public record PlayerNotes(List<Player> players, IntFunction<List<Message>> notesBySeat) implements Panel {
    private static final double NAME = 28;
    private static final double LINE = 21;

    @Override
    public void draw(Sheet sheet, Box box) {
        Palette palette = sheet.palette();
        List<Box> cards = box.rows(players.size());
        for (int seat = 0; seat < players.size(); seat++) {
            sheet.panel(cards.get(seat));
            Box inside = cards.get(seat).inset(12, 6);
            sheet.player(inside.top(NAME), players.get(seat), 20);
            List<Message> notes = notesBySeat.apply(seat);
            for (int line = 0; line < Math.min(notes.size(), (int) ((inside.height() - NAME) / LINE)); line++) {
                sheet.text(
                        inside.top(LINE).moved(0, NAME + line * LINE),
                        say(notes.get(line)),
                        line == 0 ? TextStyle.bold(17, palette.accent()) : TextStyle.plain(16, palette.text()));
            }
        }
    }
}

package jackpottable.display.widgets;

import static jackpottable.display.widgets.ScreenWords.say;

import jackpottable.controller.game.Player;
import jackpottable.controller.text.Names;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

/** A list of people that may run to many pages, with a key to find one by name. Keep it in a field. */
public final class PlayerList {
    /** The width of its keys' box. */
    public static final double KEYS = TouchArea.MIN_SIZE + Box.GAP + Pager.WIDTH;

    private static final double KEY = TouchArea.MIN_SIZE;

    private final Pager pager = new Pager();
    private String sought = "";

    /** A key with the player's badge and name. */
    public static void drawKey(Sheet sheet, Box cell, Player player, Runnable action) {
        Palette palette = sheet.palette();
        sheet.fill(cell, palette.panel().interpolate(palette.of(player), 0.1))
                .setStroke(Palette.faded(palette.of(player), 0.45));
        sheet.player(cell.centre(cell.width() - 20, 38), player, 21);
        sheet.touch(cell, player.name(), action);
    }

    /**
     * Draws one page of players in the room. {@code open} lays the keyboard over the page.
     */
    public void draw(
            Sheet sheet,
            Box room,
            Box keys,
            List<Player> players,
            Consumer<Page> open,
            BiConsumer<Player, Box> drawPlayer) {
        List<Box> cells =
                room.grid(sheet.portrait() ? 2 : 4, (int) ((room.height() + Box.GAP) / (KEY + Box.GAP)), Box.GAP);
        String key = Names.withoutAccents(sought);
        List<Player> found = players.stream()
                .filter(player ->
                        key.isEmpty() || Names.withoutAccents(player.name()).contains(key))
                .toList();
        if (!sought.isEmpty()) {
            Button.icon(Icon.CLOSE, say(KitText.SHOW_ALL)).primary().draw(sheet, keys.left(KEY), () -> seek(""));
        } else if (players.size() > cells.size()) {
            Button.icon(Icon.FIND, say(KitText.FIND))
                    .draw(
                            sheet,
                            keys.left(KEY),
                            () -> open.accept(
                                    new Keyboard(say(KitText.FIND_PROMPT), "", Names.MAX_LENGTH, this::seek)));
        }
        if (found.isEmpty() && !sought.isEmpty()) {
            sheet.text(
                    room,
                    say(KitText.NONE_FOUND, Formats.brief(sought)),
                    TextStyle.plain(22, sheet.palette().muted()).centred().lines(2));
        }
        pager.draw(sheet, found, cells, keys.right(Pager.WIDTH), drawPlayer);
    }

    private void seek(String text) {
        sought = text;
        pager.reveal(0);
    }
}

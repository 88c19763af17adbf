package jackpottable.display.pages.newgame;

import static jackpottable.display.widgets.ScreenWords.say;

import jackpottable.controller.game.Player;
import jackpottable.controller.text.Names;
import jackpottable.display.widgets.Badge;
import jackpottable.display.widgets.Box;
import jackpottable.display.widgets.Button;
import jackpottable.display.widgets.Formats;
import jackpottable.display.widgets.Host;
import jackpottable.display.widgets.Icon;
import jackpottable.display.widgets.Keyboard;
import jackpottable.display.widgets.Pager;
import jackpottable.display.widgets.Palette;
import jackpottable.display.widgets.Panel;
import jackpottable.display.widgets.Sheet;
import jackpottable.display.widgets.TextStyle;
import jackpottable.display.widgets.TouchArea;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import javafx.scene.paint.Color;

/** Who sits where, with keys to add, name, change and remove them. */
final class PlayersPanel implements Panel {
    private static final double KEY = TouchArea.MIN_SIZE;

    private final Draft<?> draft;
    private final Pager pager = new Pager();

    PlayersPanel(Draft<?> draft) {
        this.draft = draft;
    }

    @Override
    public void draw(Sheet sheet, Box box) {
        sheet.tellApart(draft.players());
        Box foot = box.bottom(sheet.portrait() ? 2 * KEY + Box.GAP : KEY);
        Box list = box.aboveBottom(foot.height() + 2);
        List<Box> cells = sheet.portrait() ? list.rows(7) : list.grid(2, 4, Box.GAP);
        cells.forEach(cell -> sheet.fill(cell, Palette.faded(sheet.palette().night(), 0.28)));
        List<Integer> seats = IntStream.range(0, draft.players().size()).boxed().toList();
        Box keys = foot.top(KEY).right(Pager.WIDTH);
        pager.draw(sheet, seats, cells, keys, (seat, cell) -> drawSeat(sheet, cell, seat));
        if (seats.size() < cells.size() && !draft.full()) {
            drawFreeSeat(sheet, cells.get(seats.size()));
        }
        boolean paged = seats.size() > cells.size();
        if (sheet.portrait()) {
            List<Box> halves = foot.bottom(KEY).columns(2);
            drawAdders(
                    sheet,
                    List.of(
                            halves.getFirst(),
                            halves.getLast(),
                            paged ? foot.top(KEY).beforeRight(Pager.WIDTH) : foot.top(KEY)));
        } else {
            drawAdders(sheet, (paged ? foot.beforeRight(Pager.WIDTH) : foot).columns(3));
        }
    }

    private void drawFreeSeat(Sheet sheet, Box cell) {
        Color ink = Palette.faded(sheet.palette().muted(), 0.7);
        sheet.add(cell.inset(1).outline(Sheet.CORNER, ink, 1.5))
                .getStrokeDashArray()
                .addAll(4.0, 8.0);
        sheet.add(Icon.PLUS.in(cell.afterLeft(26).left(40).inset(7), ink));
        sheet.text(cell.afterLeft(76), say(SetupText.FREE_SEAT), TextStyle.plain(20, ink));
        sheet.touch(cell, say(SetupText.FREE_SEAT), () -> askName(sheet.host(), "", draft::addNamed));
    }

    private void drawAdders(Sheet sheet, List<Box> keys) {
        List<Player.Kind> bots = draft.seating().bots();
        Button.of(say(SetupText.ADD_PLAYER))
                .with(Icon.PLUS)
                .enabledIf(!draft.full())
                .draw(sheet, keys.get(0), () -> add(Player.Kind.GUEST));
        Button.of(say(SetupText.ADD_BOT))
                .with(Icon.BOT)
                .enabledIf(!draft.full() && !bots.isEmpty())
                .draw(sheet, keys.get(1), () -> add(bots.getFirst()));
        Button.of(say(SetupText.REGULARS))
                .with(Icon.PERSON)
                .enabledIf(
                        !sheet.host().snapshot().records().regulars().players().isEmpty())
                .draw(sheet, keys.get(2), () -> sheet.host().open(new RegularsPage(draft)));
    }

    private void add(Player.Kind kind) {
        draft.add(kind);
        pager.reveal(draft.players().size() - 1);
    }

    private void drawSeat(Sheet sheet, Box cell, int seat) {
        Palette palette = sheet.palette();
        Player player = draft.players().get(seat);
        sheet.fill(cell, palette.panel().interpolate(palette.of(player), 0.1))
                .setStroke(Palette.faded(palette.of(player), 0.45));
        Box name = cell.left(cell.width() - 2 * KEY);
        sheet.text(
                name.left(30).moved(3, 0),
                String.valueOf(seat + 1),
                TextStyle.bold(15, palette.muted()).centred());
        sheet.add(new Badge(name.afterLeft(26).left(40), player, sheet));
        Box words = name.afterLeft(76);
        words = words.centre(words.width(), 50);
        if (player.kind() != Player.Kind.PERSON) {
            SetupText hint = player.bot() ? SeatPage.wording(player.kind(), draft.seating()) : SetupText.TAP_TO_NAME;
            sheet.text(words.bottom(20), say(hint), TextStyle.plain(14, palette.muted()));
            words = words.top(30);
        }
        sheet.text(
                words, Formats.name(player), TextStyle.bold(23, palette.text()).lines(2));
        String typed = player.kind() == Player.Kind.PERSON ? player.name() : "";
        sheet.touch(name, Formats.name(player), () -> askName(sheet.host(), typed, given -> draft.rename(seat, given)));
        Box edit = cell.right(2 * KEY).left(KEY);
        sheet.add(Icon.SLIDERS.in(edit.centre(26, 26), palette.text()));
        sheet.touch(
                edit,
                say(SetupText.EDIT, Formats.name(player)),
                () -> sheet.host().open(new SeatPage(draft, seat)));
        sheet.add(Icon.CLOSE.in(cell.right(KEY).centre(24, 24), palette.muted()));
        sheet.touch(cell.right(KEY), say(SetupText.REMOVE, Formats.name(player)), () -> draft.remove(seat));
    }

    private void askName(Host host, String typed, Consumer<String> done) {
        List<String> absent = host.snapshot().records().regulars().namesBesides(draft.players());
        host.open(new Keyboard(say(SetupText.NAME), typed, Names.MAX_LENGTH, done).suggesting(absent));
    }
}

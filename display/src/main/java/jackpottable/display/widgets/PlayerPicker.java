package jackpottable.display.widgets;

import jackpottable.controller.game.Player;
import java.util.List;
import java.util.Optional;
import java.util.function.IntConsumer;

/** A page on which one of the players is chosen. It closes itself before passing on their seat. */
public final class PlayerPicker implements Page {
    private final String title;
    private final List<Player> players;
    private final List<Integer> seats;
    private final IntConsumer pick;
    private final Pager pager = new Pager();
    private Optional<Panel> footer = Optional.empty();

    public PlayerPicker(String title, List<Player> players, List<Integer> seats, IntConsumer pick) {
        this.title = title;
        this.players = players;
        this.seats = seats;
        this.pick = pick;
    }

    /** Offers an answer that is none of the players. */
    public PlayerPicker orElse(Button other, Runnable action) {
        footer = Optional.of((sheet, box) -> other.draw(sheet, box, () -> {
            sheet.host().close();
            action.run();
        }));
        return this;
    }

    @Override
    public void draw(Sheet sheet) {
        Box page = sheet.header(title, sheet.host()::close);
        Box foot = page.bottom(TouchArea.MIN_SIZE);
        List<Box> cells =
                page.aboveBottom(foot.height()).grid(sheet.portrait() ? 2 : 3, sheet.portrait() ? 8 : 4, Box.GAP);
        footer.ifPresent(other -> other.draw(sheet, foot.left(cells.getFirst().width())));
        pager.draw(sheet, seats, cells, foot.right(Pager.WIDTH), (seat, cell) -> {
            Player player = players.get(seat);
            sheet.fill(cell, Palette.lit(sheet.palette().raised()));
            sheet.player(cell.inset(12, 14), player, 22);
            sheet.touch(cell, Formats.name(player), () -> {
                sheet.host().close();
                pick.accept(seat);
            });
        });
    }
}

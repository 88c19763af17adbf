package jackpottable.display.pages.tournament;

import static jackpottable.display.widgets.ScreenWords.say;

import jackpottable.controller.game.Player;
import jackpottable.controller.party.tournament.Heat;
import jackpottable.controller.party.tournament.Tournament;
import jackpottable.controller.party.tournament.TournamentText;
import jackpottable.display.widgets.Box;
import jackpottable.display.widgets.Icon;
import jackpottable.display.widgets.Palette;
import jackpottable.display.widgets.Panel;
import jackpottable.display.widgets.Sheet;
import jackpottable.display.widgets.TextStyle;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** One heat of the bracket: who is in it, and who went through. */
record HeatCard(Tournament tournament, Tournament.Slot slot) implements Panel {
    private static final double TITLE = 20;
    private static final double ROW = 22;

    static String title(Tournament tournament, Tournament.Slot slot) {
        if (tournament.isFinal(slot.round())) {
            return say(TournamentText.FINAL);
        }
        return tournament.heat(slot).players().size() == 1
                ? say(TournamentText.BYE, slot.round() + 1)
                : say(TournamentText.HEAT, slot.round() + 1, slot.heat() + 1);
    }

    /** As many as fit, in two columns if need be, and then how many more there are. */
    static void drawNames(Sheet sheet, Box room, List<Player> players, Predicate<Player> dimmed) {
        int rows = (int) (room.height() / ROW);
        int columns = players.size() > rows ? 2 : 1;
        int used = Math.min(rows, Math.ceilDiv(Math.max(1, players.size()), columns));
        List<Box> cells = room.top(Math.min(room.height(), used * (ROW + 10))).grid(columns, used, 0);
        int listed = players.size() > cells.size() ? cells.size() - 1 : players.size();
        for (int place = 0; place < listed; place++) {
            Player player = players.get(place);
            Box cell = cells.get(place).inset(0, 1);
            sheet.group(() -> sheet.player(cell, player, 20)).setOpacity(dimmed.test(player) ? 0.4 : 1);
        }
        if (listed < players.size()) {
            sheet.text(
                    cells.getLast(),
                    say(TournamentText.MORE, players.size() - listed),
                    TextStyle.plain(15, sheet.palette().muted()));
        }
    }

    @Override
    public void draw(Sheet sheet, Box box) {
        Palette palette = sheet.palette();
        Heat heat = tournament.heat(slot);
        boolean current = heat.state() == Heat.State.PLAYING
                || (!tournament.heatUnderWay() && tournament.upNext().equals(Optional.of(slot)));
        sheet.panel(box);
        if (current) {
            sheet.add(box.inset(1).outline(Sheet.CORNER, palette.accent(), 2));
        }
        Box inside = box.inset(10, 4);
        sheet.text(
                inside.top(TITLE),
                title(tournament, slot),
                TextStyle.bold(15, current ? palette.accent() : palette.muted()));
        heat.winner().ifPresent(_ -> sheet.add(Icon.CHECK.in(inside.top(TITLE).right(TITLE), palette.accent())));
        drawNames(
                sheet,
                inside.bottom(inside.height() - TITLE),
                tournament.players(heat.ranking().isEmpty() ? heat.players() : heat.ranking()),
                player -> heat.winner()
                                .filter(winner -> !winner.equals(player.id()))
                                .isPresent()
                        || !tournament.has(player.id()));
    }
}

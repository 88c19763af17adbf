package jackpottable.display.pages.tournament;

import static jackpottable.display.widgets.ScreenWords.say;

import jackpottable.controller.game.Player;
import jackpottable.controller.party.tournament.Tournament;
import jackpottable.controller.party.tournament.TournamentText;
import jackpottable.display.widgets.Box;
import jackpottable.display.widgets.Pager;
import jackpottable.display.widgets.Sheet;
import jackpottable.display.widgets.TextStyle;
import jackpottable.display.widgets.TouchArea;
import java.util.List;

/** Every heat drawn so far, a few at a time, beside those who are through. Keep it in a field: it remembers the place. */
final class Bracket {
    private static final double THROUGH = 196;
    private static final double CARD_HEIGHT = 124;

    private final Pager pager = new Pager();
    private boolean turned;

    void draw(Sheet sheet, Box box, Tournament tournament) {
        List<Tournament.Slot> slots = tournament
                .slots()
                .filter(slot -> !tournament.heat(slot).players().isEmpty())
                .toList();
        if (!turned) {
            turned = true;
            (tournament.heatUnderWay() ? tournament.latest() : tournament.upNext())
                    .map(slots::indexOf)
                    .ifPresent(pager::reveal);
        }
        Box side = sheet.portrait() ? box.bottom(120) : box.right(THROUGH);
        Box heats = sheet.portrait() ? box.aboveBottom(side.height()) : box.beforeRight(THROUGH);
        List<Box> cells = heats.grid(2, Math.max(1, (int) (heats.height() / CARD_HEIGHT)), Box.GAP);
        Box keys = side.bottom(TouchArea.MIN_SIZE).right(sheet.portrait() ? Pager.WIDTH : THROUGH);
        pager.draw(sheet, slots, cells, keys, (slot, cell) -> new HeatCard(tournament, slot).draw(sheet, cell));
        if (slots.size() > cells.size()) {
            side = sheet.portrait() ? side.beforeRight(keys.width()) : side.aboveBottom(keys.height());
        }
        drawThrough(sheet, side, tournament);
    }

    /** In the round under way; or, until its first heat is over, those who reached it. */
    private static void drawThrough(Sheet sheet, Box box, Tournament tournament) {
        List<Player> through = tournament.latest().stream()
                .flatMap(slot -> tournament.rounds().get(slot.round()).stream())
                .flatMap(heat -> heat.winner().stream())
                .filter(tournament::has)
                .map(tournament::player)
                .toList();
        sheet.panel(box);
        Box inside = box.inset(10, 4);
        sheet.text(
                inside.top(24),
                say(TournamentText.THROUGH),
                TextStyle.bold(15, sheet.palette().muted()));
        if (through.isEmpty()) {
            sheet.text(
                    inside.belowTop(20).top(28),
                    say(TournamentText.NOBODY_THROUGH),
                    TextStyle.plain(18, sheet.palette().muted()));
        } else {
            HeatCard.drawNames(sheet, inside.belowTop(18), through, _ -> false);
        }
    }
}

package jackpottable.display.pages.match;

import static jackpottable.display.widgets.ScreenWords.say;

import jackpottable.controller.game.Outcome;
import jackpottable.controller.game.Player;
import jackpottable.controller.party.Member;
import jackpottable.controller.table.MatchView;
import jackpottable.controller.table.Snapshot;
import jackpottable.display.game.GameScreens;
import jackpottable.display.widgets.Badge;
import jackpottable.display.widgets.Box;
import jackpottable.display.widgets.Formats;
import jackpottable.display.widgets.Icon;
import jackpottable.display.widgets.Pager;
import jackpottable.display.widgets.Palette;
import jackpottable.display.widgets.Sheet;
import jackpottable.display.widgets.TextStyle;
import jackpottable.display.widgets.TouchArea;
import java.util.List;
import javafx.scene.paint.Color;

/** Everyone's place and score, best first, with their wins so far if this is a series. */
final class Standings {
    private static final double LEAST_ROW = 32;

    private static final double COMFORTABLE_ROW = 62;
    private static final double TALL_ROW = 84;

    private final GameScreens<?> game;
    private final MatchView match;
    private final List<Integer> ranking;
    private final Pager pager = new Pager();

    Standings(GameScreens<?> game, MatchView match) {
        this.game = game;
        this.match = match;
        ranking = match.ranking();
    }

    /** The height that shows everyone at ease, if that is under {@code most}. */
    double height(Snapshot snapshot, double most) {
        double invitation = WalkUps.in(match, snapshot).players().isEmpty() ? 0 : TouchArea.MIN_SIZE + Box.GAP;
        return Math.min(most, ranking.size() * COMFORTABLE_ROW + 12 + invitation);
    }

    void draw(Sheet sheet, Box box) {
        WalkUps walkUps = WalkUps.in(match, sheet.host().snapshot());
        if (walkUps.players().isEmpty()) {
            drawList(sheet, box);
        } else {
            drawList(sheet, box.aboveBottom(TouchArea.MIN_SIZE));
            walkUps.draw(sheet, box.bottom(TouchArea.MIN_SIZE));
        }
    }

    /** A list too long for its box is paged, with keys at its foot. */
    private void drawList(Sheet sheet, Box box) {
        sheet.panel(box);
        Box list = box.inset(6);
        Box keys = list.bottom(TouchArea.MIN_SIZE);
        if (ranking.size() * LEAST_ROW > list.height()) {
            list = list.aboveBottom(TouchArea.MIN_SIZE - 4);
        }
        int rows = Math.min(ranking.size(), (int) (list.height() / LEAST_ROW));
        pager.draw(sheet, ranking, list.grid(1, rows, 2), keys, (seat, row) -> drawRow(sheet, row, seat));
    }

    private void drawRow(Sheet sheet, Box row, int seat) {
        Palette palette = sheet.palette();
        List<Outcome.Standing> all = match.outcome().orElseThrow().standings();
        Outcome.Standing standing = all.get(seat);
        Player player = current(sheet, match.players().get(seat));
        if (standing.won()) {
            sheet.add(row.rounded(10, Palette.faded(palette.of(player), 0.22)));
            sheet.add(Icon.CROWN.in(row.left(34).centre(22, 22), palette.accent()));
        } else if (standing.left()) {
            sheet.add(Icon.LEAVE.in(row.left(34).centre(20, 20), palette.muted()));
        } else {
            int place = ranking.stream().map(all::get).toList().indexOf(standing) + 1;
            sheet.text(
                    row.left(34),
                    String.valueOf(place),
                    TextStyle.bold(16, palette.muted()).centred());
        }
        Box rest = row.afterLeft(28).beforeRight(0);
        if (match.series().games() > 1) {
            drawWins(sheet, rest.right(40), match.series().wins().get(seat));
            rest = rest.beforeRight(40);
        }
        String score = standing.left() ? say(StandingsText.LEFT_EARLY) : game.score(standing.score());
        Color plain = standing.left() ? palette.muted() : palette.text();
        Color ink = standing.won() ? palette.accent() : plain;
        if (row.height() < TALL_ROW) {
            sheet.text(rest.right(82), score, TextStyle.bold(18, ink).flushRight());
            sheet.player(
                    rest.centre(rest.width(), Math.min(34, row.height() - 6)).beforeRight(78), player, 21);
            return;
        }
        Box block = rest.centre(rest.width(), Math.min(84, row.height() * 0.72));
        double badge = block.height() * 0.82;
        sheet.add(new Badge(block.left(badge), player, sheet));
        Box words = block.afterLeft(badge + 4);
        sheet.text(
                words.top(block.height() * 0.56),
                Formats.name(player),
                TextStyle.bold(34, palette.text()).lines(2));
        sheet.text(
                words.bottom(block.height() * 0.42), score, TextStyle.bold(24, standing.won() ? ink : palette.muted()));
    }

    /** A walk-up may have given their name since the game ended. */
    private static Player current(Sheet sheet, Player player) {
        return sheet.host()
                .snapshot()
                .party()
                .find(player.id())
                .map(Member::player)
                .orElse(player);
    }

    private static void drawWins(Sheet sheet, Box box, int wins) {
        Color ink = wins > 0 ? sheet.palette().accent() : sheet.palette().muted();
        sheet.add(Icon.TROPHY.in(box.left(17), ink));
        sheet.text(box.right(20), String.valueOf(wins), TextStyle.bold(16, ink));
    }
}

package jackpottable.display.pages.match;

import static jackpottable.display.widgets.ScreenWords.say;

import jackpottable.controller.game.Player;
import jackpottable.controller.game.Series;
import jackpottable.controller.table.MatchView;
import jackpottable.display.widgets.Badge;
import jackpottable.display.widgets.Box;
import jackpottable.display.widgets.Formats;
import jackpottable.display.widgets.Icon;
import jackpottable.display.widgets.Palette;
import jackpottable.display.widgets.Panel;
import jackpottable.display.widgets.Sheet;
import jackpottable.display.widgets.TextStyle;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;

/** Names the winners in their colour, and says how a series stands. */
record WinnersBanner(MatchView match) implements Panel {

    @Override
    public void draw(Sheet sheet, Box box) {
        Palette palette = sheet.palette();
        List<Player> winners = players(match.outcome().orElseThrow().winners());
        sheet.add(
                box.rounded(18, Palette.lit(winners.size() == 1 ? palette.of(winners.getFirst()) : palette.accent())));
        double side = sheet.portrait() ? 64 : 84;
        sheet.add(Icon.TROPHY.in(box.left(side).centre(48, 48).moved(6, 0), palette.night()));
        Box emblem = box.right(side).centre(48, 48).moved(-6, 0);
        sheet.add(
                winners.size() == 1
                        ? Badge.inverse(emblem, winners.getFirst(), sheet)
                        : Icon.TROPHY.in(emblem, palette.night()));
        Box words = box.inset(side + 4, sheet.portrait() ? 12 : 3);
        MatchText headline = switch (winners.size()) {
            case 0 -> MatchText.NO_WINNER;
            case 1 -> MatchText.WINS;
            default -> MatchText.SHARE;
        };
        sheet.text(
                words.top(words.height() - 23),
                say(headline, winners.size() == 1 ? Formats.name(winners.getFirst()) : Formats.names(winners, 3)),
                TextStyle.bold(44, palette.night()).centred().lines(2));
        sheet.text(
                words.bottom(23).moved(0, -2),
                subtitle(sheet.host().now()),
                TextStyle.bold(17, Palette.faded(palette.night(), 0.8)).centred());
    }

    private String subtitle(long now) {
        Series series = match.series();
        if (series.games() == 1) {
            return say(MatchText.LASTED, Formats.clock(match.clock().played(now)));
        }
        int most = Collections.max(series.wins());
        String leaders = Formats.names(
                players(IntStream.range(0, series.wins().size())
                        .filter(seat -> series.wins().get(seat) == most)
                        .boxed()
                        .toList()),
                3);
        return series.decided()
                ? say(MatchText.SERIES_WON, leaders)
                : say(MatchText.SERIES_LEADS, series.finished(), series.games(), leaders);
    }

    private List<Player> players(List<Integer> seats) {
        return seats.stream().map(match.players()::get).toList();
    }
}

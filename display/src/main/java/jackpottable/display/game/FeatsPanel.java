package jackpottable.display.game;

import static jackpottable.display.widgets.ScreenWords.say;

import jackpottable.controller.game.Outcome;
import jackpottable.controller.table.MatchView;
import jackpottable.controller.text.Phrase;
import jackpottable.display.widgets.Box;
import jackpottable.display.widgets.Formats;
import jackpottable.display.widgets.Panel;
import jackpottable.display.widgets.Sheet;
import jackpottable.display.widgets.TextStyle;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** A finished game's picture, over its biggest haul and its winner's comeback. */
record FeatsPanel(GameScreens<?> game, MatchView match) implements Panel {
    private static final double LINE = 32;

    @Override
    public void draw(Sheet sheet, Box box) {
        List<String> lines = Stream.concat(
                        best(Outcome.Feat.Kind.JACKPOT, PlayText.BIGGEST_HAUL),
                        best(Outcome.Feat.Kind.COMEBACK, PlayText.COMEBACK))
                .toList();
        sheet.panel(box);
        Box inside = box.inset(14);
        Box words = inside.bottom(lines.size() * LINE);
        game.picture().draw(sheet, inside.aboveBottom(words.height()));
        for (int line = 0; line < lines.size(); line++) {
            sheet.text(
                    words.top(LINE).moved(0, line * LINE),
                    lines.get(line),
                    TextStyle.bold(21, sheet.palette().text()).centred());
        }
    }

    private Stream<String> best(Outcome.Feat.Kind kind, Phrase wording) {
        return match.outcome().orElseThrow().feats().stream()
                .filter(feat -> feat.kind() == kind)
                .max(Comparator.comparingInt(Outcome.Feat::size))
                .map(feat -> say(wording, Formats.brief(match.players().get(feat.seat())), feat.size()))
                .stream();
    }
}

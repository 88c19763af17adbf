package jackpottable.display.games.jackpot;

import static jackpottable.display.widgets.ScreenWords.say;

import jackpottable.controller.games.jackpot.JackpotText;
import jackpottable.controller.table.MatchView;
import jackpottable.display.games.jackpot.odds.ChanceChart;
import jackpottable.display.widgets.Box;
import jackpottable.display.widgets.Button;
import jackpottable.display.widgets.Chip;
import jackpottable.display.widgets.Formats;
import jackpottable.display.widgets.Palette;
import jackpottable.display.widgets.Panel;
import jackpottable.display.widgets.Sheet;
import jackpottable.display.widgets.TextStyle;
import jackpottable.display.widgets.TouchArea;
import java.util.OptionalInt;

/** Beside the standings: a chart of everyone's chips or of their chances, the roll that turned the game, and the biggest haul. */
final class ResultsStory implements Panel {
    private final MatchView match;
    private final ChanceChart chances;
    private boolean showsChances;

    ResultsStory(MatchView match) {
        this.match = match;
        chances = new ChanceChart(match);
    }

    @Override
    public void draw(Sheet sheet, Box box) {
        Box chart = box.aboveBottom(TouchArea.MIN_SIZE);
        Box foot = box.bottom(TouchArea.MIN_SIZE);
        sheet.panel(chart);
        Box inside = chart.inset(12, 10);
        if (showsChances) {
            chances.draw(sheet, inside);
        } else {
            OptionalInt turningRoll = chances.tellTurningPoint(sheet, inside.bottom(ChanceChart.CAPTION));
            new ChipChart(match, turningRoll).draw(sheet, inside.aboveBottom(ChanceChart.CAPTION - 6));
        }
        if (sheet.host().snapshot().house().play().odds()) {
            Button.of(say(showsChances ? JackpotText.CHART_CHIPS : JackpotText.CHART_CHANCES))
                    .quiet()
                    .draw(sheet, foot.right(124), () -> showsChances = !showsChances);
            foot = foot.beforeRight(124);
        }
        drawHaul(sheet, foot);
    }

    private void drawHaul(Sheet sheet, Box box) {
        Palette palette = sheet.palette();
        sheet.panel(box);
        Box inside = box.inset(10, 6);
        sheet.add(new Chip(inside.left(36), palette.accent()));
        Box words = inside.afterLeft(38);
        String haul = JackpotMoment.view(match)
                .biggestHaul()
                .map(roll -> say(JackpotText.HAUL, Formats.brief(match.players().get(roll.seat())), roll.taken()))
                .orElseGet(() -> say(JackpotText.NO_HAUL));
        sheet.text(words.top(18), say(JackpotText.BIGGEST_HAUL), TextStyle.plain(14, palette.muted()));
        sheet.text(words.bottom(26), haul, TextStyle.bold(20, palette.text()));
    }
}

package jackpottable.display.games.pig;

import static jackpottable.display.widgets.ScreenWords.say;

import jackpottable.controller.games.pig.PerfectPlay;
import jackpottable.controller.games.pig.PigMove;
import jackpottable.controller.games.pig.PigShows;
import jackpottable.controller.games.pig.PigText;
import jackpottable.controller.games.pig.PigView;
import jackpottable.controller.games.pig.rules.Pig;
import jackpottable.controller.table.MatchView;
import jackpottable.controller.text.Phrase;
import jackpottable.display.game.LampGauge;
import jackpottable.display.game.PlayFrame;
import jackpottable.display.game.PlayText;
import jackpottable.display.widgets.Box;
import jackpottable.display.widgets.Label;
import jackpottable.display.widgets.Page;
import jackpottable.display.widgets.Palette;
import jackpottable.display.widgets.Sheet;
import jackpottable.display.widgets.TextStyle;
import java.util.List;
import javafx.scene.paint.Color;

/** A game of Pig under way. Until a move has been shown, the turn and the scores are those from before it. */
final class PigPlayPage implements Page {
    @Override
    public void draw(Sheet sheet) {
        MatchView match = sheet.host().match();
        PigView view = match.view(PigView.class);
        boolean rolling = match.throwing();
        boolean revealing = !rolling && sheet.revealing(PigShows.millis(view));
        boolean thrown = view.event() != PigView.Event.BANK;
        PigView shown = revealing ? view.earlier().orElseThrow() : view;
        Pig game = shown.game();
        int stake = view.game().turnTotal();
        PlayFrame frame = PlayFrame.on(sheet);
        Phrase call = game.turnTotal() == 0 ? PlayText.TO_ROLL : PigText.DARE;
        frame.drawTurnBar(rolling || (revealing && thrown) ? PlayText.ROLLING : call, game.turn());
        frame.drawAim(say(PigText.FIRST_TO, game.goal()));
        frame.drawScores(game.scores(), game.goal(), game.turn(), game.turnTotal(), shown.chances());
        frame.drawKeys(say(PigText.BANK_KEY, stake), PigMove.BANK, stake > 0, game.turn());
        frame.drawDice(List.of(view.face()), thrown);
        if (revealing && view.event() == PigView.Event.BUST) {
            frame.flash(PigShows.millis(view), Palette.DANGER, PigText.BUST_SIGN);
        } else {
            drawStake(sheet, frame.drawStage(PigText.DRAINING), view);
        }
        sheet.redrawAfter(PerfectPlay.to(game.goal()));
    }

    /** The turn's total turns from gold to red as it grows. */
    private static void drawStake(Sheet sheet, Box box, PigView view) {
        Palette palette = sheet.palette();
        TextStyle huge = TextStyle.bold(150, palette.text()).centred();
        Label figure = sheet.text(box.top(box.height() * 0.56), "", huge);
        LampGauge lamps = new LampGauge(sheet, box.bottom(box.height() * 0.46));
        sheet.duringReveal(PigShows.millis(view), millis -> {
            int total = PigShows.totalAt(view, millis);
            Color heat = palette.accent().interpolate(Palette.DANGER, Math.min(1, total / 25.0));
            figure.show(String.valueOf(total));
            figure.setFill(total == 0 ? palette.muted() : heat);
            lamps.show(total, heat, Palette.IVORY);
        });
    }
}

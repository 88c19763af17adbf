package jackpottable.display.game;

import static jackpottable.display.widgets.ScreenWords.say;

import jackpottable.controller.game.Action;
import jackpottable.controller.game.ScoredView;
import jackpottable.controller.table.Command;
import jackpottable.controller.table.MatchView;
import jackpottable.controller.text.Phrase;
import jackpottable.display.widgets.Box;
import jackpottable.display.widgets.Button;
import jackpottable.display.widgets.Formats;
import jackpottable.display.widgets.Host;
import jackpottable.display.widgets.Icon;
import jackpottable.display.widgets.KitText;
import jackpottable.display.widgets.Sheet;
import jackpottable.display.widgets.TextStyle;
import java.util.Collections;
import java.util.List;
import javafx.scene.paint.Color;

/** The usual parts of a play page that is drawn anew after each move, for a game with a {@link ScoredView}. */
public record PlayFrame(Sheet sheet, PlayLayout layout) {
    public static PlayFrame on(Sheet sheet) {
        return new PlayFrame(
                sheet, PlayLayout.of(sheet, sheet.host().match().players().size()));
    }

    /** Whose turn it is, and the pause key. {@code call} takes the player's name. */
    public void drawTurnBar(Phrase call, int seat) {
        Host host = sheet.host();
        new TurnBanner(sheet, layout.turn()).show(call, host.match().players().get(seat));
        Button.icon(Icon.PAUSE, say(KitText.PAUSE)).draw(sheet, layout.pause(), () -> host.send(Command.Simple.PAUSE));
    }

    /** The aim of the game, in a few words. */
    public void drawAim(String aim) {
        sheet.panel(layout.clock().inset(0.5));
        sheet.text(
                layout.clock().inset(6, 4),
                aim,
                TextStyle.bold(20, sheet.palette().text()).centred().lines(2));
    }

    public void drawDice(List<Integer> faces, boolean justThrown) {
        new DiceTray(sheet, layout.dice(), faces.size()).follow(sheet, faces, justThrown);
    }

    /** What just happened, and any countdown. Returns the room between them, which is the game's own. */
    public Box drawStage(Phrase countdownCaption) {
        sheet.panel(layout.board().inset(0.5)).setFill(sheet.palette().night());
        Box inside = layout.board().inset(12, 10);
        sheet.text(
                inside.top(32),
                news(),
                TextStyle.bold(26, sheet.palette().text()).centred());
        new CountdownBar(countdownCaption).draw(sheet, inside.bottom(32));
        return inside.belowTop(26).aboveBottom(32);
    }

    /** Instead of the stage: what just happened in lights, for that much of its reveal. */
    public void flash(int millis, Color colour, Phrase title) {
        Marquee marquee = new Marquee(sheet, layout.board(), 0);
        marquee.dress(colour, 0.1, title, news());
        sheet.duringReveal(millis, at -> marquee.move((double) at, 0, false));
    }

    private String news() {
        MatchView match = sheet.host().match();
        ScoredView view = match.view(ScoredView.class);
        return say(view.told(Formats.brief(match.players().get(view.mover()))));
    }

    /** {@code chances} of winning are by seat, or empty. They are shown if the house wants them. */
    public void drawScores(List<Integer> scores, int goal, int seatOnTurn, int stake, List<Double> chances) {
        ScoreCards cards = new ScoreCards(sheet, layout.scores(), goal);
        boolean odds = sheet.host().snapshot().house().play().odds() && !chances.isEmpty();
        for (int seat = 0; seat < scores.size(); seat++) {
            ScoreCard.Standing standing = seat == seatOnTurn ? ScoreCard.Standing.ON_TURN : ScoreCard.Standing.WAITING;
            cards.of(seat)
                    .show(
                            scores.get(seat),
                            sheet.host().match().left().contains(seat) ? ScoreCard.Standing.LEFT : standing,
                            odds ? say(PlayText.CHANCE, Math.clamp(chances.get(seat), 0.001, 0.999)) : "");
        }
        cards.of(seatOnTurn).showStake(stake);
        int best = Collections.max(scores);
        if (Collections.frequency(scores, best) == 1
                && !sheet.host().match().left().contains(scores.indexOf(best))) {
            cards.of(scores.indexOf(best)).mark(ScoreCard.Mark.LEADER);
        }
    }

    /** The keys for the roll and for the game's second choice, side by side. Only a person on turn can use them, and only once the page shows it as their turn, so that a late tap is not taken for the next player's. */
    public void drawKeys(String secondName, Action second, boolean secondPossible, int seatOnShow) {
        Host host = sheet.host();
        MatchView match = host.match();
        boolean invited = match.suspenseSince().isEmpty()
                && match.turn().stream()
                        .anyMatch(seat ->
                                seat == seatOnShow && !match.players().get(seat).bot());
        List<Box> keys = layout.words().columns(2);
        Button.of(say(PlayText.ROLL))
                .primary()
                .enabledIf(invited)
                .draw(sheet, keys.getFirst(), () -> host.act(Action.ROLL));
        Button.of(secondName)
                .with(Icon.LOCK)
                .enabledIf(invited && secondPossible)
                .draw(sheet, keys.getLast(), () -> host.act(second));
        if (invited) {
            sheet.hotspot(layout.dice(), say(PlayText.DICE), () -> host.act(Action.ROLL));
        }
    }
}

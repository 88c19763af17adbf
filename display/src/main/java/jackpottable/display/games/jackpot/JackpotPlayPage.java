package jackpottable.display.games.jackpot;

import static jackpottable.display.widgets.ScreenWords.say;

import jackpottable.controller.games.jackpot.JackpotView;
import jackpottable.controller.table.Command;
import jackpottable.controller.table.MatchView;
import jackpottable.controller.table.Snapshot;
import jackpottable.display.game.Marquee;
import jackpottable.display.game.PlayLayout;
import jackpottable.display.game.TurnBanner;
import jackpottable.display.games.jackpot.odds.LiveChances;
import jackpottable.display.games.jackpot.odds.NextRollHint;
import jackpottable.display.widgets.Animation;
import jackpottable.display.widgets.Button;
import jackpottable.display.widgets.Host;
import jackpottable.display.widgets.Icon;
import jackpottable.display.widgets.KitText;
import jackpottable.display.widgets.Page;
import jackpottable.display.widgets.Panel;
import jackpottable.display.widgets.Sheet;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A game of Jackpot under way. */
final class JackpotPlayPage implements Page {
    private final LiveChances chances = new LiveChances();
    private final NextRollHint nextRoll = new NextRollHint();

    @Override
    public void draw(Sheet sheet) {
        Host host = sheet.host();
        MatchView match = host.match();
        PlayLayout layout = PlayLayout.of(sheet, match.players().size());
        JackpotLayout table = JackpotLayout.of(layout);
        boolean odds = host.snapshot().house().play().odds();
        chances.follow(sheet);

        Sheet.Drawn<BoardView> board = sheet.grouped(() ->
                new BoardView(sheet, table.board(), Optional.<Panel>of(nextRoll).filter(_ -> odds)));
        NextUp nextUp = new NextUp(sheet, table.board());
        BigMomentView bigMoments =
                new BigMomentView(sheet, table.board(), sheet.bounds().inset(-Sheet.MARGIN - Marquee.RIM));
        Sheet.Drawn<List<PlayPart>> rest =
                sheet.grouped(() -> drawAroundBoard(sheet, layout, board.part(), bigMoments));

        sheet.animate(now -> {
            JackpotMoment moment = JackpotMoment.of(host.snapshot(), now);
            bigMoments.show(moment.reveal(), moment.match().players(), moment.breaksRecord());
            nextUp.show(Optional.of(moment.player(moment.game().turn())).filter(_ -> moment.calling()));
            board.part().show(moment);
            board.part().hideSpaces(bigMoments.hidesBoard() || moment.calling());
            rest.part().forEach(part -> part.show(moment));
            board.node().setVisible(!bigMoments.hidesPage());
            rest.node().setVisible(!bigMoments.hidesPage());
            return moment.moving() ? now : Animation.STILL;
        });
    }

    private List<PlayPart> drawAroundBoard(Sheet sheet, PlayLayout layout, BoardView board, BigMomentView bigMoments) {
        Host host = sheet.host();
        JackpotView view = JackpotMoment.view(host.match());
        JackpotLayout table = JackpotLayout.of(layout);
        new ClockFace().draw(sheet, layout.clock());
        Button.icon(Icon.PAUSE, say(KitText.PAUSE)).draw(sheet, layout.pause(), () -> host.send(Command.Simple.PAUSE));
        Purses purses = new Purses(sheet, layout.scores(), chances);
        Sheet.Drawn<RollCommentary> commentary = sheet.grouped(() -> new RollCommentary(sheet, layout.words()));
        List<PlayPart> parts = new ArrayList<>(List.of(
                purses,
                new PotView(sheet, table.pot(), view.game().rules().loseToWin()),
                new TurnCall(new TurnBanner(sheet, layout.turn())),
                commentary.part(),
                moment -> commentary.node().setVisible(!LastSeconds.running(moment.match(), moment.now())),
                view.realDice() ? new TotalPad(sheet, table, board, bigMoments) : new TableDice(sheet, table)));
        LastSeconds.draw(sheet, layout.words());
        parts.add(new ChipFlights(sheet, board::space, purses::mouth));
        return parts;
    }

    /** Drawing all of it again would cost a frame at the very moment that the dice land. A latecomer needs it. */
    @Override
    public boolean outdated(Snapshot drawn, Snapshot latest) {
        return !drawn.match().map(MatchView::players).equals(latest.match().map(MatchView::players));
    }
}

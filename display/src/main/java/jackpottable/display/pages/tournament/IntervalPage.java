package jackpottable.display.pages.tournament;

import static jackpottable.display.widgets.ScreenWords.say;

import jackpottable.controller.party.tournament.Tournament;
import jackpottable.controller.party.tournament.TournamentText;
import jackpottable.controller.table.Command;
import jackpottable.display.game.TurnBanner;
import jackpottable.display.pages.party.PartyPage;
import jackpottable.display.widgets.Box;
import jackpottable.display.widgets.Button;
import jackpottable.display.widgets.Confirm;
import jackpottable.display.widgets.Formats;
import jackpottable.display.widgets.Host;
import jackpottable.display.widgets.Icon;
import jackpottable.display.widgets.Page;
import jackpottable.display.widgets.Sheet;
import jackpottable.display.widgets.TextStyle;
import jackpottable.display.widgets.TouchArea;
import java.util.List;

/** Between two heats: who went through, the bracket, and who is up next. */
public final class IntervalPage implements Page {
    private static final double KEYS = 60;
    private static final double BANNER = 56;

    private final Page lastGame;
    private final Bracket bracket = new Bracket();

    public IntervalPage(Page lastGame) {
        this.lastGame = lastGame;
    }

    @Override
    public void draw(Sheet sheet) {
        Tournament tournament = sheet.host().snapshot().tournament().orElseThrow();
        Tournament.Slot next = tournament.upNext().orElseThrow();
        Box page = sheet.bounds();
        Box foot = page.bottom(sheet.portrait() ? 2 * KEYS + Box.GAP : KEYS);
        Box call = page.aboveBottom(foot.height()).bottom(sheet.portrait() ? 84 : 56);
        drawWinner(sheet, page.top(BANNER), tournament);
        bracket.draw(sheet, page.belowTop(BANNER).aboveBottom(foot.height() + call.height() + 2), tournament);
        sheet.text(
                call.aboveBottom(14),
                say(
                        TournamentText.UP_NEXT,
                        Formats.names(tournament.players(tournament.heat(next).players()), 4)),
                TextStyle.bold(27, sheet.palette().accent()).centred().lines(sheet.portrait() ? 2 : 1));
        sheet.text(
                call.bottom(22),
                BracketPage.timeLeft(tournament),
                TextStyle.plain(16, sheet.palette().muted()).centred());
        drawKeys(sheet, foot, tournament.isFinal(next.round()));
    }

    private static void drawWinner(Sheet sheet, Box box, Tournament tournament) {
        tournament
                .latest()
                .flatMap(slot -> tournament.heat(slot).winner())
                .ifPresent(winner ->
                        new TurnBanner(sheet, box).show(TournamentText.GOES_THROUGH, tournament.player(winner)));
    }

    private void drawKeys(Sheet sheet, Box foot, boolean toFinal) {
        Host host = sheet.host();
        Box others = sheet.portrait() ? foot.top(KEYS) : foot.beforeRight(280);
        PartyPage.offer(sheet, others.left(TouchArea.MIN_SIZE));
        List<Box> keys = others.afterLeft(TouchArea.MIN_SIZE).columns(2);
        Confirm end = new Confirm(
                say(TournamentText.END_QUESTION),
                say(TournamentText.END_WHY),
                say(TournamentText.END_YES),
                () -> host.send(Command.Simple.QUIT));
        Button.of(say(TournamentText.END)).with(Icon.CLOSE).quiet().draw(sheet, keys.getFirst(), () -> host.open(end));
        Button.of(say(TournamentText.LAST_GAME))
                .with(Icon.CHART)
                .draw(sheet, keys.getLast(), () -> host.open(lastGame));
        Button.of(say(toFinal ? TournamentText.START_FINAL : TournamentText.START_HEAT))
                .with(Icon.PLAY)
                .primary()
                .draw(
                        sheet,
                        sheet.portrait() ? foot.bottom(KEYS) : foot.right(280),
                        host.onceSeen(Command.Simple.REMATCH));
    }
}

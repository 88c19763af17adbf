package jackpottable.display.pages.tournament;

import static jackpottable.display.widgets.ScreenWords.say;

import jackpottable.controller.party.tournament.Tournament;
import jackpottable.controller.party.tournament.TournamentText;
import jackpottable.display.widgets.Box;
import jackpottable.display.widgets.Page;
import jackpottable.display.widgets.Sheet;
import jackpottable.display.widgets.TextStyle;

/** The bracket, looked at from the pause menu. */
public final class BracketPage implements Page {
    private final Bracket bracket = new Bracket();

    static String timeLeft(Tournament tournament) {
        return say(
                TournamentText.TIME_LEFT,
                tournament.gamesLeft(),
                Math.max(1, tournament.timeLeft().toMinutes()));
    }

    @Override
    public void draw(Sheet sheet) {
        Box page = sheet.header(say(TournamentText.BRACKET), sheet.host()::close);
        sheet.host().snapshot().tournament().ifPresent(tournament -> {
            sheet.text(
                    page.bottom(30),
                    timeLeft(tournament),
                    TextStyle.plain(19, sheet.palette().text()).centred());
            bracket.draw(sheet, page.aboveBottom(30), tournament);
        });
    }
}

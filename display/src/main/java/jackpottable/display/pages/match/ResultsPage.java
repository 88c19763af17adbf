package jackpottable.display.pages.match;

import static jackpottable.display.widgets.ScreenWords.say;

import jackpottable.controller.game.Action;
import jackpottable.controller.table.Command;
import jackpottable.controller.table.MatchView;
import jackpottable.controller.table.Podium;
import jackpottable.controller.table.Snapshot;
import jackpottable.display.game.GameScreens;
import jackpottable.display.pages.party.PartyPage;
import jackpottable.display.widgets.Box;
import jackpottable.display.widgets.Button;
import jackpottable.display.widgets.Confetti;
import jackpottable.display.widgets.Confirm;
import jackpottable.display.widgets.Host;
import jackpottable.display.widgets.Icon;
import jackpottable.display.widgets.KitText;
import jackpottable.display.widgets.Page;
import jackpottable.display.widgets.Panel;
import jackpottable.display.widgets.Sheet;
import jackpottable.display.widgets.TouchArea;

/** A finished game: who won, the standings, the game's own story of it, and a rematch. */
public final class ResultsPage implements Page {

    private static final double KEYS = 60;

    private final MatchView match;
    private final Standings standings;
    private final Panel story;
    private final boolean undoable;

    public ResultsPage(GameScreens<?> game, MatchView match) {
        this.match = match;
        standings = new Standings(game, match);
        story = game.results(match);
        undoable = match.canUndo();
    }

    /** Whether the game was a step towards something else, whose own page this one is then opened over. */
    public static boolean isAside(MatchView match) {
        return match.tournament().isPresent() || Podium.after(match).isPresent();
    }

    @Override
    public void draw(Sheet sheet) {
        Box page = sheet.bounds();
        Box hero = page.top(sheet.portrait() ? 120 : 80);
        Box foot = page.bottom(KEYS);
        Box body = page.belowTop(hero.height()).aboveBottom(KEYS);
        Box list = sheet.portrait()
                ? body.top(standings.height(sheet.host().snapshot(), body.height() - 288))
                : page.belowTop(hero.height()).left(320);
        Box storyBox = sheet.portrait() ? body.belowTop(list.height()) : body.afterLeft(320);
        WinnersBanner banner = new WinnersBanner(match);
        banner.draw(sheet, hero);
        standings.draw(sheet, list);
        story.draw(sheet, storyBox);
        drawKeys(sheet, sheet.portrait() ? foot : foot.afterLeft(320));
        Confetti.over(sheet, page, match.celebrateAt().orElse(MatchView.LONG_AGO));
    }

    private void drawKeys(Sheet sheet, Box box) {
        Host host = sheet.host();
        boolean seriesGoesOn = !match.series().decided();
        Runnable leave = () -> host.send(Command.Simple.QUIT);
        Confirm question = new Confirm(
                say(MatchText.END_SERIES), say(MatchText.END_SERIES_WHY), say(MatchText.END_SERIES_YES), leave);
        Box rest = box;
        if (undoable) {
            Button.icon(Icon.UNDO, say(KitText.UNDO))
                    .quiet()
                    .draw(sheet, rest.left(TouchArea.MIN_SIZE), () -> host.act(Action.UNDO));
            rest = rest.afterLeft(TouchArea.MIN_SIZE);
        }
        if (isAside(match)) {
            Button.of(say(KitText.BACK)).with(Icon.BACK).draw(sheet, rest, host::close);
            return;
        }
        PartyPage.offer(sheet, rest.left(TouchArea.MIN_SIZE));
        rest = rest.afterLeft(TouchArea.MIN_SIZE);
        Button.of(say(KitText.DONE))
                .with(Icon.HOME)
                .draw(sheet, rest.left(130), host.onceSeen(seriesGoesOn ? () -> host.open(question) : leave));
        Button.of(say(seriesGoesOn ? MatchText.NEXT_GAME : MatchText.REMATCH))
                .with(Icon.AGAIN)
                .primary()
                .draw(sheet, rest.afterLeft(130), host.onceSeen(Command.Simple.REMATCH));
    }

    @Override
    public boolean outdated(Snapshot drawn, Snapshot latest) {
        return !drawn.party().equals(latest.party());
    }
}

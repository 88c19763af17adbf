package jackpottable.display.pages.newgame;

import static jackpottable.display.widgets.ScreenWords.say;

import jackpottable.controller.game.Options;
import jackpottable.controller.game.Series;
import jackpottable.controller.party.tournament.Tournament;
import jackpottable.controller.party.tournament.TournamentText;
import jackpottable.display.widgets.Box;
import jackpottable.display.widgets.Button;
import jackpottable.display.widgets.Choice;
import jackpottable.display.widgets.Host;
import jackpottable.display.widgets.Icon;
import jackpottable.display.widgets.Page;
import jackpottable.display.widgets.ScreenWords;
import jackpottable.display.widgets.Sheet;
import jackpottable.display.widgets.Stepper;
import jackpottable.display.widgets.TextStyle;
import jackpottable.display.widgets.TouchArea;
import java.time.Duration;
import java.util.List;

/** Set-up in full: players on one tab, rules on the other, and Start always in reach. */
final class SetupPage<O extends Options> implements Page {
    private static final List<Integer> SERIES_LENGTHS = List.of(1, 2, 3, 5, 7, 10, 15, Series.MAX_GAMES);

    /** The rules stay in view wherever Start is. */
    private static final double SUMMARY = 22;

    private final Draft<O> draft;
    private final PlayersPanel players;
    private SetupText tab = SetupText.PLAYERS;

    SetupPage(Draft<O> draft) {
        this.draft = draft;
        players = new PlayersPanel(draft);
    }

    @Override
    public void draw(Sheet sheet) {
        draft.welcomeAll(sheet.host().snapshot().party().queue());
        Box page = sheet.header("", sheet.host()::close);
        Box bar = sheet.bounds().top(TouchArea.MIN_SIZE).afterLeft(TouchArea.MIN_SIZE);
        new Choice<>(List.of(SetupText.PLAYERS, SetupText.RULES), ScreenWords::say)
                .draw(sheet, sheet.portrait() ? bar : bar.beforeRight(200), tab, chosen -> tab = chosen);
        Button.of(say(SetupText.START))
                .with(Icon.PLAY)
                .primary()
                .draw(sheet, sheet.portrait() ? page.bottom(66) : bar.right(200), () -> draft.start(sheet.host()));
        Box body = sheet.portrait() ? page.aboveBottom(66) : page;
        if (tab == SetupText.PLAYERS) {
            sheet.text(
                    body.top(SUMMARY).moved(0, -4),
                    summary(sheet.host()),
                    TextStyle.plain(16, sheet.palette().muted()).centred());
            players.draw(sheet, body.belowTop(SUMMARY - Box.GAP));
        } else {
            drawRules(sheet, body);
        }
    }

    private void drawRules(Sheet sheet, Box body) {
        draft.drawOptions(sheet, body.aboveBottom(TouchArea.MIN_SIZE));
        Box foot = body.bottom(TouchArea.MIN_SIZE);
        Box series = sheet.portrait() ? foot : foot.columns(2).getFirst();
        if (draft.heatSize().isPresent()) {
            Stepper.range(say(TournamentText.HEAT_SIZE), Tournament.MIN_HEAT, draft.largestHeat(), 1, String::valueOf)
                    .draw(sheet, series, draft.heatSize().getAsInt(), draft::playHeatsOf);
        } else {
            new Stepper(say(SetupText.SERIES), SERIES_LENGTHS, games -> say(SetupText.GAMES, games))
                    .draw(sheet, series, draft.games(), draft::playSeriesOf);
        }
        if (!sheet.portrait()) {

            sheet.text(
                    foot.columns(2).getLast().inset(8, 4),
                    summary(sheet.host()),
                    TextStyle.plain(16, sheet.palette().muted()).centred().lines(2));
        }
    }

    /** The rules, and for a tournament how long it will take. */
    private String summary(Host host) {
        int field = draft.players().size();
        if (draft.heatSize().isEmpty()) {
            return say(SetupText.PLAYER_COUNT, field) + " · " + draft.summary();
        }
        if (field < Tournament.MIN_PLAYERS) {
            return say(SetupText.TOURNAMENT_NEEDS, Tournament.MIN_PLAYERS, Tournament.MAX_PLAYERS, draft.summary());
        }
        int size = draft.heatSize().getAsInt();
        int games = Tournament.games(field, size);
        Duration each = draft.heatTime(
                Tournament.plan(field, size).getFirst().getFirst(),
                host.snapshot().records());
        return say(
                SetupText.TOURNAMENT_PLAN,
                field,
                games,
                each.multipliedBy(games).toMinutes(),
                draft.summary());
    }
}

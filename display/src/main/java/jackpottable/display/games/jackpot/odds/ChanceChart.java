package jackpottable.display.games.jackpot.odds;

import static jackpottable.display.widgets.ScreenWords.say;

import jackpottable.controller.game.Player;
import jackpottable.controller.games.jackpot.JackpotView;
import jackpottable.controller.games.jackpot.odds.ChanceStory;
import jackpottable.controller.games.jackpot.odds.ChancesOverGame;
import jackpottable.controller.table.MatchView;
import jackpottable.display.widgets.Box;
import jackpottable.display.widgets.Formats;
import jackpottable.display.widgets.Palette;
import jackpottable.display.widgets.Panel;
import jackpottable.display.widgets.Sheet;
import jackpottable.display.widgets.TextStyle;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/** A finished game's chances, roll by roll, and the roll that turned it. Needs a box of at least 320×170. */
public final class ChanceChart implements Panel {
    public static final double CAPTION = 48;

    private static final double LINE = CAPTION / 2;

    private final List<Player> players;
    private final ChancesOverGame question;
    private final Forecast<ChanceStory> story = new Forecast<>();

    /** For a game of Jackpot that is over. Keep it in a field. */
    public ChanceChart(MatchView match) {

        players = match.players();
        question = new ChancesOverGame(
                ((JackpotView) match.view()).trail(), match.clock().banked());
    }

    @Override
    public void draw(Sheet sheet, Box box) {
        tellTurningPoint(sheet, box.bottom(CAPTION));
        story.answer().ifPresent(told -> new ChanceBands(told, players).draw(sheet, box.aboveBottom(CAPTION - 4)));
    }

    /** The words alone, in a box {@link #CAPTION} high. Returns the number of the roll, once it is known. */
    public OptionalInt tellTurningPoint(Sheet sheet, Box box) {
        Palette palette = sheet.palette();
        story.showOn(sheet, sheet.host()::redraw);
        story.ask(question);
        Optional<ChanceStory.TurningPoint> turn = story.answer().flatMap(ChanceStory::turningPoint);
        if (turn.isEmpty()) {
            OddsText why = story.working()
                    ? OddsText.WORKING
                    : story.answer().isEmpty() ? OddsText.TOO_LONG : OddsText.NO_TURNING_POINT;
            sheet.text(
                    box,
                    say(why),
                    TextStyle.plain(17, palette.muted()).centred().lines(2));
            return OptionalInt.empty();
        }
        boolean odds = sheet.host().snapshot().house().play().odds();
        sheet.text(
                odds ? box.top(LINE) : box,
                headline(turn.get()),
                TextStyle.bold(18, palette.accent()).centred());
        if (odds) {
            sheet.text(
                    box.bottom(LINE),
                    rise(turn.get()),
                    TextStyle.plain(16, palette.text()).centred());
        }
        return OptionalInt.of(turn.get().after().game().rolls());
    }

    private String headline(ChanceStory.TurningPoint point) {
        int roll = point.after().game().rolls();
        if (point.rolls() > 1) {
            return say(OddsText.TURNED_OVER_ROLLS, point.before().game().rolls() + 1, roll);
        }
        OddsText deed = switch (Integer.signum(point.chips())) {
            case 1 -> OddsText.TOOK;
            case 0 -> OddsText.PASSED;
            default -> point.after().game().isOut(point.roller()) ? OddsText.WENT_OUT : OddsText.PAID;
        };
        return say(
                OddsText.TURNED, roll, say(deed, Formats.brief(players.get(point.roller())), Math.abs(point.chips())));
    }

    private String rise(ChanceStory.TurningPoint point) {
        return say(
                OddsText.RISE,
                Formats.brief(players.get(point.winner())),
                chance(point.before(), point.winner()),
                chance(point.after(), point.winner()));
    }

    private static String chance(ChanceStory.Moment moment, int seat) {
        double chance = moment.chances().get(seat);
        return moment.game().isOver() ? Percent.exact(chance) : Percent.sampled(chance);
    }
}

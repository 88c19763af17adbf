package jackpottable.display.games.jackpot;

import static jackpottable.display.widgets.ScreenWords.say;

import jackpottable.controller.game.Player;
import jackpottable.controller.games.jackpot.JackpotText;
import jackpottable.controller.games.jackpot.Roll;
import jackpottable.display.game.Marquee;
import jackpottable.display.widgets.Box;
import jackpottable.display.widgets.Formats;
import jackpottable.display.widgets.Palette;
import jackpottable.display.widgets.Sheet;
import java.util.List;
import java.util.Optional;
import javafx.scene.paint.Color;

/** The big moments, staged in the board's place or, for the biggest, in that of the whole page. */
final class BigMomentView {
    private static final int BOARD_COINS = 10;
    private static final int PAGE_COINS = 26;

    private final Sheet sheet;
    private final Palette palette;
    private final Box boardBox;
    private final Box pageBox;
    private final Marquee overBoard;
    private final Marquee overPage;
    private Optional<BigMoment> shown = Optional.empty();
    private Optional<Roll> skipped = Optional.empty();

    BigMomentView(Sheet sheet, Box board, Box page) {
        this.sheet = sheet;
        palette = sheet.palette();
        boardBox = board;
        pageBox = page;
        overBoard = new Marquee(sheet, board, BOARD_COINS);
        overPage = new Marquee(sheet, page, PAGE_COINS);
    }

    boolean hidesBoard() {
        return shown.isPresent();
    }

    boolean hidesPage() {
        return shown.filter(BigMoment::wholeScreen).isPresent();
    }

    /** Gives the board back for the rest of this roll. */
    void skip() {
        shown.ifPresent(big -> skipped = Optional.of(big.roll()));
    }

    void show(Optional<RollReveal> reveal, List<Player> players, boolean houseRecord) {
        Optional<BigMoment> due = reveal.flatMap(running -> BigMoment.at(running, houseRecord))
                .filter(big -> !skipped.equals(Optional.of(big.roll())));
        if (!due.equals(shown)) {
            shown = due;
            due.ifPresent(big -> dress(big, players.get(big.roll().seat())));
        }
        overBoard.setVisible(hidesBoard() && !hidesPage());
        overPage.setVisible(hidesPage());
        due.ifPresent(
                big -> marqueeFor(big).move((double) reveal.orElseThrow().millis(), big.from(), big.rainsChips()));
    }

    private Marquee marqueeFor(BigMoment big) {
        return big.wholeScreen() ? overPage : overBoard;
    }

    private void dress(BigMoment big, Player roller) {
        Marquee marquee = marqueeFor(big);
        Roll roll = big.roll();
        String name = Formats.brief(roller);
        Color colour = roll.disaster() ? Palette.DANGER : palette.accent();
        switch (big.act()) {
            case JACKPOT -> marquee.dress(colour, 0.1, JackpotSign.title(roll), name);
            case HAUL ->
                marquee.dress(
                        colour,
                        roll.windfall() && (big.rainsChips() || big.wholeScreen()) ? 0.8 : 0.2,
                        new JackpotSign(big, roller, colour, sheet).in(big.wholeScreen() ? pageBox : boardBox));
            case SHRUG -> marquee.dress(palette.muted(), 0, JackpotText.BANNER_EMPTY, say(JackpotText.POT_EMPTY));
            case SNAKE_EYES ->
                marquee.dress(
                        roll.before().rules().loseToWin() && roll.paid() > roll.taken()
                                ? palette.accent()
                                : Palette.DANGER,
                        0.1,
                        JackpotText.BANNER_SNAKE,
                        name);
            case OUT ->
                marquee.dress(
                        palette.of(roller),
                        roll.before().rules().loseToWin() ? 0.8 : 0.1,
                        JackpotText.BANNER_OUT,
                        name);
        }
    }
}

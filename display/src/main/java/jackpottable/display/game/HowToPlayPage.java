package jackpottable.display.game;

import static jackpottable.display.widgets.ScreenWords.say;

import jackpottable.display.widgets.Box;
import jackpottable.display.widgets.Button;
import jackpottable.display.widgets.Icon;
import jackpottable.display.widgets.KitText;
import jackpottable.display.widgets.Page;
import jackpottable.display.widgets.Sheet;

/** A game's rules in pictures, on one screen. */
public record HowToPlayPage(GameScreens<?> game) implements Page {
    /** The key that opens this page. */
    public static void offer(Sheet sheet, Box box, GameScreens<?> game) {
        Button.of(say(KitText.HOW_TO_PLAY))
                .with(Icon.HELP)
                .draw(sheet, box, () -> sheet.host().open(new HowToPlayPage(game)));
    }

    @Override
    public void draw(Sheet sheet) {
        game.howToPlay().draw(sheet, sheet.header(say(KitText.HOW_TO_PLAY), sheet.host()::close));
    }
}

package jackpottable.display.pages.owner;

import static jackpottable.display.widgets.ScreenWords.say;

import jackpottable.controller.game.Options;
import jackpottable.controller.owner.menu.HouseText;
import jackpottable.controller.owner.menu.MenuText;
import jackpottable.controller.table.OwnerCommand;
import jackpottable.display.game.GameScreens;
import jackpottable.display.game.OptionsDraft;
import jackpottable.display.widgets.Box;
import jackpottable.display.widgets.Choice;
import jackpottable.display.widgets.Host;
import jackpottable.display.widgets.Page;
import jackpottable.display.widgets.Sheet;
import jackpottable.display.widgets.TouchArea;
import java.util.List;
import java.util.function.Consumer;

/** The house rules: what each game is played with when guests take the quick start. */
final class RulesPage implements Page {
    private final List<GameScreens<?>> games;
    private GameScreens<?> shown;

    RulesPage(List<GameScreens<?>> games) {
        this.games = games;
        this.shown = games.getFirst();
    }

    @Override
    public void draw(Sheet sheet) {
        Box body = sheet.header(say(MenuText.RULES), sheet.host()::close);
        if (games.size() > 1) {
            Box bar = sheet.bounds().top(TouchArea.MIN_SIZE);
            Box tabs = sheet.portrait() ? body.top(TouchArea.MIN_SIZE) : bar.right(bar.width() * 0.44);
            new Choice<GameScreens<?>>(games, GameScreens::title).draw(sheet, tabs, shown, game -> shown = game);
            body = sheet.portrait() ? body.belowTop(TouchArea.MIN_SIZE) : body;
        }
        Notes.hint(sheet, body.bottom(44), say(HouseText.RULES_HINT));
        drawOptions(sheet, body.aboveBottom(44), shown);
    }

    private static <O extends Options> void drawOptions(Sheet sheet, Box box, GameScreens<O> game) {
        Host host = sheet.host();
        Consumer<O> change = options -> host.send(new OwnerCommand.ChangeHouseRules(game.id(), options));
        game.options(sheet, box, new OptionsDraft<>(game.houseRules(host), List.of(), change));
    }
}

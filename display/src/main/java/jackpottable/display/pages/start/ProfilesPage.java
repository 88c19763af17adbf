package jackpottable.display.pages.start;

import static jackpottable.display.widgets.ScreenWords.say;

import jackpottable.controller.game.Player;
import jackpottable.display.game.GameScreens;
import jackpottable.display.widgets.Box;
import jackpottable.display.widgets.Host;
import jackpottable.display.widgets.Page;
import jackpottable.display.widgets.PlayerList;
import jackpottable.display.widgets.Sheet;
import jackpottable.display.widgets.TextStyle;
import jackpottable.display.widgets.TouchArea;
import java.util.List;

/** Every regular, each with a key to their own page. */
final class ProfilesPage implements Page {
    private final List<GameScreens<?>> games;
    private final PlayerList list = new PlayerList();

    ProfilesPage(List<GameScreens<?>> games) {
        this.games = games;
    }

    @Override
    public void draw(Sheet sheet) {
        Host host = sheet.host();
        Box page = sheet.header(say(BoardText.REGULARS), host::close);
        List<Player> regulars = host.snapshot().records().regulars().players();
        if (regulars.isEmpty()) {
            sheet.text(
                    page.inset(30),
                    say(BoardText.NO_REGULARS),
                    TextStyle.plain(22, sheet.palette().muted()).centred().lines(4));
            return;
        }
        Box keys = sheet.portrait()
                ? page.bottom(TouchArea.MIN_SIZE)
                : sheet.bounds().top(TouchArea.MIN_SIZE);
        list.draw(
                sheet,
                sheet.portrait() ? page.aboveBottom(keys.height()) : page,
                keys.right(PlayerList.KEYS),
                regulars,
                host::open,
                (regular, cell) ->
                        PlayerList.drawKey(sheet, cell, regular, () -> host.open(new ProfilePage(games, regular))));
    }
}

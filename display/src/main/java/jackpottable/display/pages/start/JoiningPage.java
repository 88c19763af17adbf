package jackpottable.display.pages.start;

import static jackpottable.display.widgets.ScreenWords.say;

import jackpottable.controller.game.Options;
import jackpottable.controller.game.Player;
import jackpottable.controller.table.Activity;
import jackpottable.controller.table.Command;
import jackpottable.controller.table.MatchView;
import jackpottable.display.game.GameScreens;
import jackpottable.display.game.QuickLengths;
import jackpottable.display.widgets.Badge;
import jackpottable.display.widgets.Box;
import jackpottable.display.widgets.Button;
import jackpottable.display.widgets.Countdown;
import jackpottable.display.widgets.Formats;
import jackpottable.display.widgets.Host;
import jackpottable.display.widgets.Icon;
import jackpottable.display.widgets.KitText;
import jackpottable.display.widgets.Label;
import jackpottable.display.widgets.Page;
import jackpottable.display.widgets.Palette;
import jackpottable.display.widgets.Sheet;
import jackpottable.display.widgets.TextStyle;
import jackpottable.display.widgets.TouchArea;
import java.util.List;
import java.util.Optional;
import javafx.scene.shape.Circle;
import org.jspecify.annotations.Nullable;

/** Seats fill as people press the roll button, until the game starts by itself. */
public final class JoiningPage implements Page {
    private final List<GameScreens<?>> games;
    private @Nullable HouseGame<?> houseGame;

    public JoiningPage(List<GameScreens<?>> games) {
        this.games = games;
    }

    /** The game that the button starts, kept so that its length is worked out only once for each number of players. */
    private record HouseGame<O extends Options>(GameScreens<O> game, Optional<QuickLengths<O>> lengths) {
        static <O extends Options> HouseGame<O> of(GameScreens<O> game) {
            return new HouseGame<>(game, game.quickLengths());
        }

        String describe(Sheet sheet, int players) {
            O rules = game.houseRules(sheet.host());
            return lengths.flatMap(known -> known.minutes(sheet, rules, players))
                    .map(minutes -> say(AttractText.JOIN_LENGTH, game.title(), minutes))
                    .orElseGet(game::title);
        }
    }

    @Override
    public void draw(Sheet sheet) {
        if (!(sheet.host().snapshot().activity() instanceof Activity.Joining(List<Player> players, long closesAt))) {
            return;
        }
        Optional<MatchView> waiting = sheet.host().snapshot().match();
        if (players.isEmpty() && waiting.isPresent()) {
            new WaitingGame(
                            GameScreens.among(games, waiting.get().setup().game())
                                    .title(),
                            waiting.get().players())
                    .draw(sheet, sheet.bounds());
            return;
        }
        Palette palette = sheet.palette();
        Box page = sheet.bounds();
        Box words = page.top(sheet.portrait() ? 170 : 104);
        sheet.text(
                words.aboveBottom(24),
                say(AttractText.JOIN),
                TextStyle.bold(44, palette.accent()).centred().lines(2));
        AttractText hint = players.size() == 1 ? AttractText.JOIN_ALONE : AttractText.JOIN_COLOURS;
        sheet.text(
                words.bottom(30), say(hint), TextStyle.plain(21, palette.text()).centred());
        Box foot = page.bottom(64);
        drawSeats(sheet, page.belowTop(words.height() + 8).aboveBottom(72), players);
        Button.of(say(KitText.CANCEL))
                .quiet()
                .draw(sheet, foot.left(130), () -> sheet.host().send(Command.Simple.GO_HOME));
        Box middle = sheet.portrait() ? foot.afterLeft(130) : foot.inset(140, 0);
        sheet.text(
                middle.bottom(24),
                houseGame(sheet.host()).describe(sheet, Math.max(2, players.size())),
                TextStyle.plain(19, palette.accent()).centred());
        Label starts = sheet.text(
                middle.top(42), "", TextStyle.bold(34, palette.text()).centred());
        Countdown countdown = new Countdown(closesAt);
        sheet.animate(now -> {
            starts.show(say(AttractText.STARTS_IN, countdown.seconds(now)));
            return countdown.nextTick(now);
        });
    }

    private HouseGame<?> houseGame(Host host) {
        if (houseGame == null) {
            houseGame = HouseGame.of(GameScreens.among(
                    games, host.games().buttonGame(host.snapshot().house()).id()));
        }
        return houseGame;
    }

    /** One place more than there are players is left open, to ask for another. */
    private static void drawSeats(Sheet sheet, Box room, List<Player> players) {
        boolean full = players.size()
                >= sheet.host()
                        .games()
                        .buttonGame(sheet.host().snapshot().house())
                        .maxPlayers();
        int places = players.size() + (full ? 0 : 1);
        int rows = (int) Math.max(1, Math.round(Math.sqrt(places * room.height() / room.width() * 0.85)));
        int columns = Math.ceilDiv(places, rows);
        double side = Math.min(170, room.width() / columns);
        List<Box> cells = room.centre(columns * side, Math.min(room.height(), rows * side * 1.2))
                .grid(columns, rows, 6);
        sheet.tellApart(players);
        for (int seat = 0; seat < places; seat++) {
            int missingFromRow = Math.max(0, (seat / columns + 1) * columns - places);
            Box cell = cells.get(seat).moved(missingFromRow * side / 2, 0);
            Box name = cell.bottom(Math.max(18, cell.height() * 0.24));
            Box token = cell.top(cell.height() - name.height()).inset(3);
            if (seat < players.size()) {
                Player player = players.get(seat);
                sheet.add(new Badge(token, player, sheet));
                sheet.text(
                        name,
                        Formats.name(player),
                        TextStyle.bold(26, sheet.palette().text()).centred());
            } else {
                Circle open = sheet.add(new Circle(token.centreX(), token.centreY(), token.shortSide() / 2 - 1, null));
                open.setStroke(sheet.palette().muted());
                open.setStrokeWidth(2);
                open.getStrokeDashArray().addAll(5.0, 9.0);
                sheet.add(Icon.PLUS.in(
                        token.inset(token.shortSide() * 0.3), sheet.palette().muted()));
                Box target = cell.centre(
                        Math.max(cell.width(), TouchArea.MIN_SIZE), Math.max(cell.height(), TouchArea.MIN_SIZE));
                sheet.touch(
                        target, say(AttractText.JOIN_KEY), () -> sheet.host().send(Command.Simple.TAKE_A_SEAT));
            }
        }
    }
}

package jackpottable.display.pages.match;

import static jackpottable.display.widgets.ScreenWords.say;

import jackpottable.controller.game.Action;
import jackpottable.controller.party.tournament.TournamentText;
import jackpottable.controller.table.Command;
import jackpottable.display.game.GameScreens;
import jackpottable.display.game.HowToPlayPage;
import jackpottable.display.pages.party.PartyPage;
import jackpottable.display.pages.tournament.BracketPage;
import jackpottable.display.widgets.Box;
import jackpottable.display.widgets.Button;
import jackpottable.display.widgets.Confirm;
import jackpottable.display.widgets.Formats;
import jackpottable.display.widgets.Host;
import jackpottable.display.widgets.Icon;
import jackpottable.display.widgets.Page;
import jackpottable.display.widgets.Palette;
import jackpottable.display.widgets.PlayerPicker;
import jackpottable.display.widgets.Sheet;
import jackpottable.display.widgets.TextStyle;
import jackpottable.display.widgets.TouchArea;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** The menu that lies over a paused game. */
public record PausePage(GameScreens<?> game, Optional<Supplier<Page>> volume) implements Page {
    private static final double SEATS_WIDTH = 96;

    @Override
    public void draw(Sheet sheet) {
        Host host = sheet.host();
        Palette palette = sheet.palette();
        Box inside = sheet.dialog(540, 364);
        sheet.text(
                inside.top(50).inset(SEATS_WIDTH, 0),
                say(MatchText.PAUSED),
                TextStyle.bold(40, palette.text()).centred());
        sheet.text(
                inside.belowTop(48).top(24),
                say(MatchText.PAUSED_HINT),
                TextStyle.plain(17, palette.muted()).centred());
        volume.ifPresent(page -> Button.icon(Icon.SOUND, say(MatchText.VOLUME))
                .quiet()
                .draw(
                        sheet,
                        inside.top(TouchArea.MIN_SIZE).right(TouchArea.MIN_SIZE).moved(8, -12),
                        () -> host.open(page.get())));
        SidesPage.offer(sheet, inside.top(TouchArea.MIN_SIZE).left(SEATS_WIDTH).moved(-8, -12));

        List<Box> first = inside.belowTop(82).top(84).grid(2, 1, 10);
        PartyPage.offer(sheet, first.getFirst());
        Button.of(say(MatchText.RESUME))
                .with(Icon.PLAY)
                .primary()
                .draw(sheet, first.getLast(), () -> host.send(Command.Simple.RESUME));
        List<Box> keys = inside.bottom(136).grid(2, 2, 10);
        HowToPlayPage.offer(sheet, keys.get(0), game);
        List<Integer> mayLeave = host.match().playing();
        Button.of(say(MatchText.LEAVE))
                .with(Icon.LEAVE)
                .enabledIf(!mayLeave.isEmpty())
                .draw(
                        sheet,
                        keys.get(1),
                        () -> host.open(new PlayerPicker(
                                say(MatchText.WHO_LEAVES),
                                host.match().players(),
                                mayLeave,
                                seat -> askToLeave(host, seat))));
        Button.of(say(MatchText.HOME))
                .with(Icon.HOME)
                .draw(sheet, keys.get(2), () -> host.send(Command.Simple.GO_HOME));
        if (host.snapshot().tournament().isPresent()) {
            Button.icon(Icon.TROPHY, say(TournamentText.BRACKET))
                    .quiet()
                    .draw(
                            sheet,
                            inside.top(TouchArea.MIN_SIZE)
                                    .left(TouchArea.MIN_SIZE)
                                    .moved(-8, -12),
                            () -> host.open(new BracketPage()));
        }
        Button.of(say(MatchText.QUIT))
                .with(Icon.CLOSE)
                .draw(
                        sheet,
                        keys.get(3),
                        () -> host.open(new Confirm(
                                say(MatchText.QUIT_QUESTION),
                                say(
                                        host.snapshot().tournament().isPresent()
                                                ? MatchText.QUIT_TOURNAMENT_WHY
                                                : MatchText.QUIT_WHY),
                                say(MatchText.QUIT_YES),
                                () -> host.send(Command.Simple.QUIT))));
    }

    private static void askToLeave(Host host, int seat) {
        host.open(new Confirm(
                say(
                        MatchText.LEAVE_QUESTION,
                        Formats.brief(host.match().players().get(seat))),
                say(MatchText.LEAVE_WHY),
                say(MatchText.LEAVE_YES),
                () -> {
                    host.act(new Action.Leave(seat));
                    host.send(Command.Simple.RESUME);
                }));
    }

    @Override
    public boolean floats() {
        return true;
    }
}

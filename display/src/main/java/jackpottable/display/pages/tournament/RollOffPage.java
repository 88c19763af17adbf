package jackpottable.display.pages.tournament;

import static jackpottable.display.widgets.ScreenWords.say;

import jackpottable.controller.game.Action;
import jackpottable.controller.game.Player;
import jackpottable.controller.party.tournament.RollOff;
import jackpottable.controller.party.tournament.TournamentText;
import jackpottable.controller.table.Command;
import jackpottable.controller.table.MatchView;
import jackpottable.display.game.TurnBanner;
import jackpottable.display.widgets.Box;
import jackpottable.display.widgets.Button;
import jackpottable.display.widgets.Die;
import jackpottable.display.widgets.Host;
import jackpottable.display.widgets.Icon;
import jackpottable.display.widgets.Page;
import jackpottable.display.widgets.Sheet;
import jackpottable.display.widgets.TextStyle;
import jackpottable.display.widgets.TouchArea;
import jackpottable.hal.time.Timebase;
import java.util.List;
import java.util.Optional;

/** A heat's tied winners, each with two dice, until one of them has rolled the highest. */
public final class RollOffPage implements Page {
    private static final double BAR = TouchArea.MIN_SIZE;
    private static final long TUMBLE_FACE_NANOS = 180 * Timebase.MILLISECOND;

    @Override
    public void draw(Sheet sheet) {
        Host host = sheet.host();
        MatchView match = host.match();
        RollOff rollOff = match.rollOff().orElseThrow().state();
        Box page = sheet.bounds();
        new TurnBanner(sheet, page.top(BAR).beforeRight(BAR))
                .show(
                        rollOff.decided() ? TournamentText.ROLL_OFF_WON : TournamentText.TO_ROLL,
                        match.players().get(rollOff.decided() ? rollOff.seats().getFirst() : rollOff.turn()));
        Button.icon(Icon.PAUSE, say(TournamentText.PAUSE))
                .quiet()
                .enabledIf(!rollOff.decided())
                .draw(sheet, page.top(BAR).right(BAR), () -> host.send(Command.Simple.PAUSE));

        Box body = page.belowTop(BAR);
        sheet.text(
                body.top(48),
                say(rollOff.levelAgain() ? TournamentText.ROLL_AGAIN : TournamentText.ROLL_OFF),
                TextStyle.bold(30, sheet.palette().accent()).centred().lines(2));
        drawRollers(sheet, body.belowTop(48).aboveBottom(76), match, rollOff);
        boolean personsTurn =
                !rollOff.decided() && !match.players().get(rollOff.turn()).bot();
        Button.of(say(TournamentText.ROLL))
                .primary()
                .enabledIf(personsTurn && match.suspenseSince().isEmpty())
                .draw(sheet, page.bottom(76).centre(320, 76), () -> host.act(Action.ROLL));
    }

    /** A long line is shown a window at a time, up to whoever is rolling. */
    private static void drawRollers(Sheet sheet, Box room, MatchView match, RollOff rollOff) {
        List<Integer> all = rollOff.onShow().size() > rollOff.thrown().size()
                ? rollOff.onShow().stream().map(RollOff.Threw::seat).toList()
                : rollOff.seats();
        int most = sheet.portrait() ? 8 : 9;
        int from = rollOff.decided()
                ? all.indexOf(rollOff.seats().getFirst()) / most * most
                : all.indexOf(rollOff.turn()) / most * most;
        List<Integer> seats = all.subList(from, Math.min(all.size(), from + most));
        int columns =
                sheet.portrait() ? Math.ceilDiv(seats.size(), 4) : Math.min(seats.size(), seats.size() == 4 ? 2 : 3);
        List<Box> cells = room.grid(columns, Math.ceilDiv(seats.size(), columns), Box.GAP);
        for (int place = 0; place < seats.size(); place++) {
            int seat = seats.get(place);
            Box cell = cells.get(place);
            sheet.group(() -> drawRoller(sheet, cell, match, rollOff, seat))
                    .setOpacity(rollOff.seats().contains(seat) ? 1 : 0.4);
        }
    }

    private static void drawRoller(Sheet sheet, Box cell, MatchView match, RollOff rollOff, int seat) {
        Player player = match.players().get(seat);
        boolean onTurn = !rollOff.decided() && rollOff.turn() == seat;
        boolean tumbling = onTurn && match.suspenseSince().isPresent();
        Optional<RollOff.Threw> threw = rollOff.onShow().stream()
                .filter(each -> each.seat() == seat && !tumbling)
                .findFirst();
        sheet.panel(cell);
        if (onTurn) {
            sheet.add(cell.inset(1).outline(Sheet.CORNER, sheet.palette().of(player), 3));
        }
        Box inside = cell.inset(12, 6).centre(cell.width() - 24, Math.min(cell.height() - 12, 170));
        double name = Math.min(44, inside.height() * 0.42);
        sheet.player(inside.top(name), player, 32);
        List<Box> places = inside.bottom(inside.height() - name - 4).grid(3, 1, 8);
        List<Die> dice = List.of(
                sheet.add(new Die(places.get(0), threw.map(RollOff.Threw::first).orElse(0))),
                sheet.add(
                        new Die(places.get(1), threw.map(RollOff.Threw::second).orElse(0))));
        threw.ifPresent(each -> sheet.text(
                places.get(2),
                String.valueOf(each.total()),
                TextStyle.bold(64, sheet.palette().text()).centred()));
        if (tumbling && !sheet.reducedMotion()) {
            sheet.animate(now -> {
                long turn = now / TUMBLE_FACE_NANOS;
                dice.getFirst().show((int) (turn * 5 % 6) + 1);
                dice.getLast().show((int) ((turn + 3) % 6) + 1);
                return (turn + 1) * TUMBLE_FACE_NANOS;
            });
        }
    }
}

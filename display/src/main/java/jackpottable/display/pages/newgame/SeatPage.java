package jackpottable.display.pages.newgame;

import static jackpottable.display.widgets.ScreenWords.say;

import jackpottable.controller.game.Player;
import jackpottable.controller.game.Seating;
import jackpottable.controller.shows.lights.PlayerColour;
import jackpottable.display.widgets.Badge;
import jackpottable.display.widgets.Box;
import jackpottable.display.widgets.Button;
import jackpottable.display.widgets.Choice;
import jackpottable.display.widgets.KitText;
import jackpottable.display.widgets.Page;
import jackpottable.display.widgets.Sheet;
import jackpottable.display.widgets.Stepper;
import java.util.Iterator;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.shape.Circle;

/** One player's colour, place in the order, and whether they are a bot. */
final class SeatPage implements Page {
    private final Draft<?> draft;
    private int seat;

    SeatPage(Draft<?> draft, int seat) {
        this.draft = draft;
        this.seat = seat;
    }

    /** A game with one kind of bot has no use for levels. */
    static SetupText wording(Player.Kind kind, Seating seating) {
        return switch (kind) {
            case PERSON, GUEST -> SetupText.PERSON;
            case EASY_BOT -> seating.bots().size() > 1 ? SetupText.EASY_BOT : SetupText.BOT;
            case HARD_BOT -> seating.bots().size() > 1 ? SetupText.HARD_BOT : SetupText.BOT;
        };
    }

    @Override
    public void draw(Sheet sheet) {
        sheet.tellApart(draft.players());
        Player player = draft.players().get(seat);
        double colours = sheet.portrait() ? 140 : 66;
        Box inside = sheet.dialog(600, colours + 310);
        sheet.player(inside.top(48), player, 30);
        Box rest = inside.belowTop(54);
        drawColours(sheet, rest.top(colours), player);
        List<Box> rows = rest.belowTop(colours + 4).grid(1, 3, 10);
        List<Player.Kind> kinds = Stream.concat(Stream.of(Player.Kind.GUEST), draft.seating().bots().stream())
                .toList();
        new Choice<>(kinds, kind -> say(wording(kind, draft.seating())))
                .draw(
                        sheet,
                        rows.get(0),
                        player.bot() ? player.kind() : Player.Kind.GUEST,
                        kind -> draft.become(seat, kind));
        int seats = draft.players().size();
        Stepper.range(say(SetupText.SEAT), 0, seats - 1, 1, place -> say(SetupText.SEAT_OF, place + 1, seats))
                .draw(sheet, rows.get(1), seat, place -> {
                    draft.move(seat, place);
                    seat = place;
                });
        Button.of(say(KitText.DONE)).primary().draw(sheet, rows.get(2), sheet.host()::close);
    }

    private void drawColours(Sheet sheet, Box box, Player player) {
        Iterator<Box> cells = (sheet.portrait() ? box.grid(4, 2, 4) : box.grid(8, 1, 4)).iterator();
        for (PlayerColour colour : PlayerColour.values()) {
            Box cell = cells.next();
            if (colour == player.colour()) {
                sheet.add(new Circle(
                        cell.centreX(), cell.centreY(), 32, sheet.palette().text()));
                sheet.add(new Circle(
                        cell.centreX(), cell.centreY(), 29, sheet.palette().panel()));
            }
            sheet.add(new Badge(cell.centre(50, 50), colour, sheet.palette()));
            sheet.touch(cell, say(colour), () -> draft.recolour(seat, colour));
        }
    }

    @Override
    public boolean floats() {
        return true;
    }
}

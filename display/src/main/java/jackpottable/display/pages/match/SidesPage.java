package jackpottable.display.pages.match;

import static jackpottable.display.widgets.ScreenWords.say;

import jackpottable.controller.game.Player;
import jackpottable.controller.house.ScreenTurning;
import jackpottable.display.widgets.Badge;
import jackpottable.display.widgets.Box;
import jackpottable.display.widgets.Button;
import jackpottable.display.widgets.Formats;
import jackpottable.display.widgets.Host;
import jackpottable.display.widgets.Icon;
import jackpottable.display.widgets.KitText;
import jackpottable.display.widgets.Page;
import jackpottable.display.widgets.Sheet;
import jackpottable.display.widgets.TextStyle;
import jackpottable.display.widgets.TouchArea;
import java.util.List;

/** Asks each person in turn which side of the table they sit on. */
final class SidesPage implements Page {
    private static final double KEY_WIDTH = 150;
    private static final double KEY_HEIGHT = 76;

    private final List<Player> people;
    private int asked;

    private SidesPage(List<Player> people) {
        this.people = people;
    }

    /** Draws the key that opens it, if the screen turns at all. */
    static void offer(Sheet sheet, Box box) {
        Host host = sheet.host();
        List<Player> people = host.match().playing().stream()
                .map(host.match().players()::get)
                .filter(player -> !player.bot())
                .toList();
        if (turning(host) != ScreenTurning.OFF && !people.isEmpty()) {
            Button.of(say(MatchText.WHO_SITS_WHERE)).quiet().draw(sheet, box, () -> host.open(new SidesPage(people)));
        }
    }

    @Override
    public void draw(Sheet sheet) {
        Host host = sheet.host();
        Box page = sheet.bounds();
        Player person = people.get(asked);
        Button.icon(Icon.BACK, say(KitText.BACK))
                .draw(sheet, page.top(TouchArea.MIN_SIZE).left(TouchArea.MIN_SIZE), host::close);
        Box middle = page.centre(Math.min(440, page.width()), 250);
        sheet.add(new Badge(middle.top(64), person, sheet));
        Box words = sheet.portrait()
                ? middle.moved(0, -110).top(100)
                : middle.belowTop(64).top(130);
        sheet.text(
                words,
                say(MatchText.TAP_YOUR_SIDE, Formats.brief(person)),
                TextStyle.bold(28, sheet.palette().text()).centred().lines(3));
        for (int edge : turning(host).sides()) {
            Box key = key(page, edge);
            Button.of(say(wording(edge))).primary().draw(sheet, key, () -> answer(host, edge));
        }
    }

    private void answer(Host host, int edge) {
        host.sides().sitsAt(people.get(asked), edge);
        if (asked + 1 < people.size()) {
            asked++;
        } else {
            host.close();
        }
    }

    private static Box key(Box page, int edge) {
        Box strip = switch (edge) {
            case 90 -> page.left(KEY_WIDTH);
            case 180 -> page.top(KEY_HEIGHT);
            case 270 -> page.right(KEY_WIDTH);
            default -> page.bottom(KEY_HEIGHT);
        };
        return strip.centre(KEY_WIDTH, KEY_HEIGHT);
    }

    private static MatchText wording(int edge) {
        return switch (edge) {
            case 90 -> MatchText.LEFT_SIDE;
            case 180 -> MatchText.FAR_SIDE;
            case 270 -> MatchText.RIGHT_SIDE;
            default -> MatchText.NEAR_SIDE;
        };
    }

    private static ScreenTurning turning(Host host) {
        return host.snapshot().house().play().turnScreen();
    }
}

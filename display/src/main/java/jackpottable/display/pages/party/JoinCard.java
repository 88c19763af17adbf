package jackpottable.display.pages.party;

import static jackpottable.display.widgets.ScreenWords.say;

import jackpottable.controller.owner.WebAccess;
import jackpottable.display.widgets.Box;
import jackpottable.display.widgets.Host;
import jackpottable.display.widgets.Icon;
import jackpottable.display.widgets.Palette;
import jackpottable.display.widgets.Panel;
import jackpottable.display.widgets.QrPicture;
import jackpottable.display.widgets.Sheet;
import jackpottable.display.widgets.TextStyle;
import java.util.Optional;

/** The code that guests scan, with what it is for. */
public record JoinCard(WebAccess.Status.On web) implements Panel {
    private static final double ADDRESS_WIDTH = 200;

    /** Empty unless a phone could reach the table. */
    public static Optional<JoinCard> of(Host host) {
        return host.web().status() instanceof WebAccess.Status.On on ? Optional.of(new JoinCard(on)) : Optional.empty();
    }

    @Override
    public void draw(Sheet sheet, Box box) {
        Palette palette = sheet.palette();
        sheet.panel(box);
        Box inside = box.inset(10);
        boolean wide = inside.width() > 1.3 * inside.height();
        double side = wide ? inside.height() : Math.min(inside.width(), inside.height() - 92);
        Box code = wide ? inside.left(side) : inside.top(side);
        Box words = wide ? inside.afterLeft(side + 4) : inside.belowTop(side - 4);
        if (sheet.host().snapshot().party().locked()) {
            sheet.add(Icon.LOCK.in(code.centre(side / 2, side / 2), palette.muted()));
            sheet.text(
                    words,
                    say(PartyText.JOINING_LOCKED),
                    TextStyle.bold(21, palette.text()).centred().lines(2));
            return;
        }
        new QrPicture(web.joinLink()).draw(sheet, code);
        sheet.text(
                words.top(words.height() * 0.56),
                say(PartyText.SCAN_TO_JOIN),
                TextStyle.bold(21, palette.accent()).centred().lines(2));
        sheet.text(
                words.bottom(words.height() * 0.44),
                words.width() < ADDRESS_WIDTH
                        ? say(
                                PartyText.WAITING,
                                sheet.host().snapshot().party().queue().size())
                        : say(PartyText.TYPE_ADDRESS, web.address().getAuthority(), web.joinCode()),
                TextStyle.plain(15, palette.muted()).centred().lines(3));
    }
}

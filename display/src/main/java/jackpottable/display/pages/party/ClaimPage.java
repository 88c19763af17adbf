package jackpottable.display.pages.party;

import static jackpottable.display.widgets.ScreenWords.say;

import jackpottable.controller.party.SeatClaim;
import jackpottable.controller.table.PartyCommand;
import jackpottable.display.widgets.Badge;
import jackpottable.display.widgets.Box;
import jackpottable.display.widgets.Button;
import jackpottable.display.widgets.Formats;
import jackpottable.display.widgets.Host;
import jackpottable.display.widgets.Page;
import jackpottable.display.widgets.Palette;
import jackpottable.display.widgets.Sheet;
import jackpottable.display.widgets.TextStyle;
import jackpottable.hal.time.Timebase;
import java.util.List;

/** Puts a phone's request for a seat to the table, over whatever else is on the screen. */
public record ClaimPage(SeatClaim claim) implements Page {
    /** It comes up unasked, perhaps under a finger that was about to roll. */
    private static final long IGNORE_TOUCHES_NANOS = Timebase.SECOND;

    @Override
    public void draw(Sheet sheet) {
        Palette palette = sheet.palette();
        Box inside = sheet.dialog(560, 330);
        sheet.add(new Badge(inside.top(48), claim.seat(), sheet));
        sheet.text(
                inside.belowTop(46).top(76),
                say(PartyText.CLAIM, Formats.brief(claim.claimant()), Formats.brief(claim.seat())),
                TextStyle.bold(29, palette.text()).centred().lines(2));
        sheet.text(
                inside.belowTop(124).aboveBottom(64),
                say(PartyText.CLAIM_WHY),
                TextStyle.plain(19, palette.muted()).centred().lines(3));
        List<Box> keys = inside.bottom(64).grid(2, 1, 12);
        Button.of(say(PartyText.CLAIM_NO)).draw(sheet, keys.getFirst(), () -> answer(sheet.host(), false));
        Button.of(say(PartyText.CLAIM_YES)).primary().draw(sheet, keys.getLast(), () -> answer(sheet.host(), true));
    }

    private void answer(Host host, boolean granted) {
        if (host.now() >= claim.madeAtNanos() + IGNORE_TOUCHES_NANOS) {
            host.send(new PartyCommand.Answer(claim.ticket(), granted));
        }
    }

    @Override
    public boolean floats() {
        return true;
    }
}

package jackpottable.display.pages.owner;

import static jackpottable.display.widgets.ScreenWords.say;

import jackpottable.controller.house.House;
import jackpottable.controller.owner.WebAccess;
import jackpottable.controller.owner.menu.HouseSettings;
import jackpottable.controller.owner.menu.PhonesText;
import jackpottable.controller.text.Message;
import jackpottable.display.widgets.Box;
import jackpottable.display.widgets.Button;
import jackpottable.display.widgets.Confirm;
import jackpottable.display.widgets.Formats;
import jackpottable.display.widgets.Host;
import jackpottable.display.widgets.Page;
import jackpottable.display.widgets.Sheet;
import jackpottable.display.widgets.TextStyle;
import jackpottable.display.widgets.TouchArea;
import java.util.List;

/** Switches phones and the TV on, and shows the address, who is connected, and why nobody may be getting through. */
final class PhonesPage implements Page {
    private static final double CONTROL = 76;
    private static final double LINE = 24;

    static String summary(Host host) {
        return switch (host.web().status()) {
            case WebAccess.Status.On on ->
                say(PhonesText.CONNECTED, on.visitors().size());
            case WebAccess.Status.Unreachable _ -> say(PhonesText.UNREACHABLE);
            case WebAccess.Status.Off _ ->
                say(host.snapshot().house().phones().on() ? PhonesText.STARTING : PhonesText.OFF);
        };
    }

    @Override
    public void draw(Sheet sheet) {
        Host host = sheet.host();
        Box body = sheet.header(say(PhonesText.TITLE), host::close);
        House.Phones phones = host.snapshot().house().phones();
        List<Box> cells = Layouts.cells(sheet, body, CONTROL);
        HouseSettings settings = HouseChanges.settings(host);
        HouseChanges.controls(sheet).draw(cells.get(0), settings.phonesOn());
        HouseChanges.controls(sheet).draw(cells.get(1), settings.realButtonOnly());
        Box rest = body.belowTop(cells.get(1).endY() - body.y());
        switch (host.web().status()) {
            case WebAccess.Status.Off _ ->
                Notes.hint(sheet, rest.top(CONTROL), say(phones.on() ? PhonesText.STARTING : PhonesText.OFF_MEANS));
            case WebAccess.Status.Unreachable(Message why) -> Notes.warn(sheet, rest.top(2 * CONTROL), say(why));
            case WebAccess.Status.On on -> drawOn(sheet, rest, on);
        }
    }

    private static void drawOn(Sheet sheet, Box room, WebAccess.Status.On on) {
        sheet.text(
                room.top(36).inset(6, 0),
                say(PhonesText.ADDRESS, on.address()),
                TextStyle.bold(24, sheet.palette().accent()));
        Box keys = room.bottom(sheet.portrait() ? 3 * TouchArea.MIN_SIZE + 2 * Box.GAP : TouchArea.MIN_SIZE);
        Box middle = room.belowTop(32).aboveBottom(keys.height());
        on.advice()
                .ifPresentOrElse(
                        advice -> Notes.warn(sheet, middle, say(advice)),
                        () -> drawVisitors(sheet, middle, on.visitors()));
        drawKeys(sheet, sheet.portrait() ? keys.rows(3) : keys.columns(3), on);
    }

    private static void drawVisitors(Sheet sheet, Box room, List<WebAccess.Visitor> visitors) {
        List<Box> cells = room.inset(6, 0).grid(sheet.portrait() ? 2 : 3, (int) (room.height() / LINE), 0);
        int listed = visitors.size() > cells.size() ? cells.size() - 1 : visitors.size();
        TextStyle style = TextStyle.plain(16, sheet.palette().text());
        for (int place = 0; place < listed; place++) {
            sheet.text(cells.get(place), wording(visitors.get(place)), style);
        }
        if (listed < visitors.size()) {
            sheet.text(cells.getLast(), say(PhonesText.MORE, visitors.size() - listed), style);
        } else if (listed == 0) {
            sheet.text(cells.getFirst(), say(PhonesText.CONNECTED, 0), style);
        }
    }

    private static String wording(WebAccess.Visitor visitor) {
        return switch (visitor.role()) {
            case GUEST -> say(PhonesText.GUEST, Formats.brief(visitor.name().orElse("")), visitor.address());
            case SPECTATOR -> say(PhonesText.SPECTATOR, visitor.address());
            case TV -> say(PhonesText.TV, visitor.address());
            case OWNER -> say(PhonesText.OWNER, visitor.address());
        };
    }

    private static void drawKeys(Sheet sheet, List<Box> keys, WebAccess.Status.On on) {
        Host host = sheet.host();
        Button.of(say(PhonesText.TV_LINK))
                .draw(
                        sheet,
                        keys.get(0),
                        () -> IdleLock.open(
                                host, new LinkPage(PhonesText.TV_LINK, PhonesText.TV_LINK_MEANS, on.tvLink())));
        Button.of(say(PhonesText.OWNER_LINK))
                .draw(
                        sheet,
                        keys.get(1),
                        () -> host.web()
                                .newOwnerLink()
                                .ifPresent(link -> IdleLock.open(
                                        host, new LinkPage(PhonesText.OWNER_LINK, PhonesText.OWNER_LINK_MEANS, link))));
        Confirm revoke = new Confirm(
                say(PhonesText.REVOKE_QUESTION),
                say(PhonesText.REVOKE_WHY),
                say(PhonesText.REVOKE),
                host.web()::revokeAll);
        Button.of(say(PhonesText.REVOKE)).quiet().draw(sheet, keys.get(2), () -> IdleLock.open(host, revoke));
    }
}

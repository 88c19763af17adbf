package jackpottable.display.pages.party;

import static jackpottable.display.widgets.ScreenWords.say;

import jackpottable.controller.game.Player;
import jackpottable.controller.party.Member;
import jackpottable.controller.party.Party;
import jackpottable.controller.table.Activity;
import jackpottable.controller.table.NameRules;
import jackpottable.controller.table.PartyCommand;
import jackpottable.controller.text.Names;
import jackpottable.display.widgets.Badge;
import jackpottable.display.widgets.Box;
import jackpottable.display.widgets.Button;
import jackpottable.display.widgets.Formats;
import jackpottable.display.widgets.Host;
import jackpottable.display.widgets.Icon;
import jackpottable.display.widgets.Keyboard;
import jackpottable.display.widgets.Offer;
import jackpottable.display.widgets.Page;
import jackpottable.display.widgets.Pager;
import jackpottable.display.widgets.Palette;
import jackpottable.display.widgets.Sheet;
import jackpottable.display.widgets.TextStyle;
import jackpottable.display.widgets.TouchArea;
import java.util.List;
import java.util.Optional;
import javafx.application.Platform;

/** Everyone who is here tonight, beside the code that lets more of them in. */
public final class PartyPage implements Page {
    private static final double KEY = TouchArea.MIN_SIZE;
    private static final double CODE = 250;

    private final Pager pager = new Pager();

    /** Draws the key that leads here: with its words if the box is wide enough. */
    public static void offer(Sheet sheet, Box box) {
        String name = say(PartyText.WHO_IS_HERE);
        (box.width() < 2 * KEY
                        ? Button.icon(Icon.PEOPLE, name)
                        : Button.of(name).with(Icon.PEOPLE))
                .quiet()
                .draw(sheet, box, () -> sheet.host().open(new PartyPage()));
    }

    @Override
    public void draw(Sheet sheet) {
        Host host = sheet.host();
        Box page = sheet.header(say(PartyText.WHO_IS_HERE), host::close);
        Optional<JoinCard> card = JoinCard.of(host);
        if (card.isPresent()) {
            card.get().draw(sheet, sheet.portrait() ? page.top(200) : page.left(CODE));
            page = sheet.portrait() ? page.belowTop(200) : page.afterLeft(CODE);
        }
        drawMembers(sheet, page.aboveBottom(KEY), host.snapshot().party().members());
        drawKeys(sheet, page.bottom(KEY).columns(card.isPresent() ? 2 : 1));
    }

    private void drawMembers(Sheet sheet, Box room, List<Member> members) {
        if (members.isEmpty()) {
            sheet.text(
                    room,
                    say(PartyText.NOBODY_YET),
                    TextStyle.plain(22, sheet.palette().muted()).centred());
            return;
        }
        List<Box> cells =
                room.grid((int) (room.width() / 220), (int) ((room.height() + Box.GAP) / (KEY + Box.GAP)), Box.GAP);
        pager.draw(
                sheet,
                members,
                cells,
                sheet.bounds().top(KEY).right(Pager.WIDTH),
                (member, cell) -> drawMember(sheet, cell, member));
    }

    private static void drawMember(Sheet sheet, Box cell, Member member) {
        Palette palette = sheet.palette();
        Player player = member.player();
        sheet.fill(cell, palette.panel().interpolate(palette.of(player), member.wantsSeat() ? 0.18 : 0))
                .setStroke(Palette.faded(palette.of(player), member.wantsSeat() ? 0.7 : 0.2));
        Box inside = cell.inset(10, 0).centre(cell.width() - 20, 50);
        sheet.add(new Badge(inside.left(36), player, sheet));
        Box words = inside.afterLeft(36);
        if (member.phone() != Member.Phone.NONE) {
            boolean host = sheet.host().snapshot().party().host().equals(Optional.of(member.id()));
            sheet.add((host ? Icon.CROWN : Icon.PHONE)
                    .in(words.right(22), member.connected() ? palette.accent() : Palette.faded(palette.muted(), 0.5)));
            words = words.beforeRight(18);
        }
        sheet.text(words.top(30), Formats.name(player), TextStyle.bold(22, palette.text()));
        sheet.text(
                words.bottom(20),
                say(MemberPage.standing(sheet.host().snapshot(), member)),
                TextStyle.plain(14, palette.muted()));
        sheet.touch(cell, Formats.name(player), () -> sheet.host().open(new MemberPage(player)));
    }

    private static void drawKeys(Sheet sheet, List<Box> keys) {
        Host host = sheet.host();
        Button.of(say(PartyText.ADD_NAME)).with(Icon.PLUS).draw(sheet, keys.getFirst(), () -> askName(host));
        if (keys.size() > 1) {
            boolean locked = host.snapshot().party().locked();
            Button.of(say(locked ? PartyText.UNLOCK : PartyText.LOCK))
                    .with(Icon.LOCK)
                    .quiet()
                    .draw(sheet, keys.getLast(), () -> host.send(new PartyCommand.LockJoining(!locked)));
        }
    }

    private static void askName(Host host) {
        Party party = host.snapshot().party();
        List<String> absent = host.snapshot().records().regulars().namesBesides(party.wantingSeats());
        host.open(new Keyboard(say(PartyText.NAME), "", Names.MAX_LENGTH, name -> {
                    if (!name.isBlank()) {
                        NameRules.of(host.snapshot()).check(name);
                        add(host, Names.checked(name));
                    }
                })
                .suggesting(absent));
    }

    private static void add(Host host, String name) {
        host.send(new PartyCommand.Join(name));
        if (host.snapshot().activity() instanceof Activity.Playing
                && host.match().takesLatecomers()) {
            Offer offer = new Offer(
                    say(PartyText.JOIN_NOW_QUESTION, Formats.brief(name)),
                    say(PartyText.JOIN_NOW_WHY),
                    say(PartyText.JOIN_NOW),
                    say(PartyText.WAIT_FOR_NEXT),
                    () -> host.send(new PartyCommand.JoinNow(name)));
            // The keyboard closes the top page once this returns.
            Platform.runLater(() -> host.open(offer));
        }
    }
}

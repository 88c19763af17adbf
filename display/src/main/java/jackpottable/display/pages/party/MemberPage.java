package jackpottable.display.pages.party;

import static jackpottable.display.widgets.ScreenWords.say;

import jackpottable.controller.game.Player;
import jackpottable.controller.party.Member;
import jackpottable.controller.table.Activity;
import jackpottable.controller.table.PartyCommand;
import jackpottable.controller.table.Snapshot;
import jackpottable.display.widgets.Box;
import jackpottable.display.widgets.Button;
import jackpottable.display.widgets.Confirm;
import jackpottable.display.widgets.Formats;
import jackpottable.display.widgets.Host;
import jackpottable.display.widgets.Icon;
import jackpottable.display.widgets.KitText;
import jackpottable.display.widgets.Page;
import jackpottable.display.widgets.Sheet;
import jackpottable.display.widgets.TouchArea;
import java.util.ArrayList;
import java.util.List;

/** What can be done for one of tonight's party: queue, sit out, play without a dead phone, or go home. */
public record MemberPage(Player player) implements Page {
    private static final double KEY = TouchArea.MIN_SIZE;

    private record Key(Button button, Runnable action) {}

    /** Everyone at the table sees the question, since a locked phone looks just like a dead one. */
    public static void askToPlayHere(Host host, Player player) {
        host.open(new Confirm(
                say(PartyText.PLAY_HERE_QUESTION, Formats.brief(player)),
                say(PartyText.PLAY_HERE_WHY),
                say(PartyText.PLAY_HERE_YES),
                () -> host.send(new PartyCommand.PlayAtTable(player.id(), true))));
    }

    static PartyText standing(Snapshot snapshot, Member member) {
        if (member.phone() == Member.Phone.AWAY && member.wantsSeat()) {
            return PartyText.PHONE_AWAY;
        }
        if (isPlaying(snapshot, member)) {
            return member.phone() == Member.Phone.AT_TABLE ? PartyText.AT_TABLE : PartyText.PLAYING;
        }
        return member.wantsSeat() ? PartyText.NEXT_GAME : PartyText.SITTING_OUT;
    }

    @Override
    public void draw(Sheet sheet) {
        Host host = sheet.host();
        List<Key> keys = new ArrayList<>();
        host.snapshot().party().find(player.id()).ifPresent(member -> addKeys(host, member, keys));
        keys.add(new Key(Button.of(say(KitText.CANCEL)).quiet(), () -> {}));
        Box inside = sheet.dialog(440, 92 + keys.size() * (KEY + Box.GAP));
        sheet.player(inside.top(44), player, 30);
        List<Box> rows = inside.belowTop(48).rows(keys.size());
        for (int row = 0; row < keys.size(); row++) {
            Key key = keys.get(row);
            key.button().draw(sheet, rows.get(row), () -> {
                host.close();
                key.action().run();
            });
        }
    }

    private void addKeys(Host host, Member member, List<Key> keys) {
        if (host.snapshot().activity() instanceof Activity.Playing
                && host.match().admits(player.id())) {
            keys.add(new Key(
                    Button.of(say(PartyText.JOIN_NOW)).primary(),
                    () -> host.send(new PartyCommand.JoinNow(player.name()))));
        }
        keys.add(new Key(
                Button.of(say(member.wantsSeat() ? PartyText.SIT_OUT : PartyText.PLAY_NEXT))
                        .primaryIf(!member.wantsSeat() && keys.isEmpty()),
                () -> host.send(new PartyCommand.Queue(player.id(), !member.wantsSeat()))));
        if (member.phone() == Member.Phone.AWAY) {
            keys.add(new Key(Button.of(say(PartyText.PLAY_HERE)), () -> askToPlayHere(host, player)));
        } else if (member.phone() == Member.Phone.AT_TABLE) {
            keys.add(new Key(
                    Button.of(say(PartyText.BACK_TO_PHONE)).with(Icon.PHONE),
                    () -> host.send(new PartyCommand.PlayAtTable(player.id(), false))));
        }
        keys.add(new Key(
                Button.of(say(PartyText.GO_HOME)).with(Icon.LEAVE),
                () -> host.open(new Confirm(
                        say(PartyText.GO_HOME_QUESTION, Formats.brief(player)),
                        say(PartyText.GO_HOME_WHY),
                        say(PartyText.REMOVE),
                        () -> host.send(new PartyCommand.Remove(player.id()))))));
    }

    private static boolean isPlaying(Snapshot snapshot, Member member) {
        return snapshot.match()
                .filter(match -> match.outcome().isEmpty())
                .filter(match -> match.setup().seatOf(member.id()).stream().anyMatch(match.playing()::contains))
                .isPresent();
    }

    @Override
    public boolean floats() {
        return true;
    }
}

package jackpottable.display.pages.match;

import static jackpottable.display.widgets.ScreenWords.say;

import jackpottable.controller.game.Outcome;
import jackpottable.controller.game.Player;
import jackpottable.controller.party.Member;
import jackpottable.controller.storage.history.Leaderboards;
import jackpottable.controller.table.MatchView;
import jackpottable.controller.table.NameRules;
import jackpottable.controller.table.PartyCommand;
import jackpottable.controller.table.Snapshot;
import jackpottable.controller.text.Names;
import jackpottable.display.widgets.Box;
import jackpottable.display.widgets.Button;
import jackpottable.display.widgets.Formats;
import jackpottable.display.widgets.Host;
import jackpottable.display.widgets.Icon;
import jackpottable.display.widgets.Keyboard;
import jackpottable.display.widgets.Panel;
import jackpottable.display.widgets.PlayerPicker;
import jackpottable.display.widgets.Sheet;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/**
 * Those who won or set a house record without having given a name, and a key that asks them for one.
 *
 * @param players in seat order
 */
record WalkUps(MatchView match, List<Player> players) implements Panel {

    static WalkUps in(MatchView match, Snapshot snapshot) {
        Outcome outcome = match.outcome().orElseThrow();
        int record = snapshot.records()
                .jackpotRecord(match.setup().game())
                .map(Leaderboards.Place::value)
                .orElse(0);
        int best = outcome.feats().stream()
                .filter(feat -> feat.kind() == Outcome.Feat.Kind.JACKPOT)
                .mapToInt(Outcome.Feat::size)
                .max()
                .orElse(0);
        IntPredicate setRecord = seat ->
                best > record && outcome.feats().contains(new Outcome.Feat(Outcome.Feat.Kind.JACKPOT, seat, best));
        return new WalkUps(
                match,
                IntStream.range(0, match.players().size())
                        .filter(seat -> !outcome.walkover()
                                && (outcome.standings().get(seat).won() || setRecord.test(seat)))
                        .mapToObj(seat ->
                                snapshot.party().find(match.players().get(seat).id()))
                        .flatMap(Optional::stream)
                        .map(Member::player)
                        .filter(player -> player.kind() == Player.Kind.GUEST)
                        .toList());
    }

    @Override
    public void draw(Sheet sheet, Box box) {
        Host host = sheet.host();
        Button.of(invitation()).with(Icon.PEN).draw(sheet, box, () -> {
            if (players.size() == 1) {
                askName(host, players.getFirst());
            } else {
                host.open(new PlayerPicker(
                        say(StandingsText.WHO_FIRST),
                        players,
                        IntStream.range(0, players.size()).boxed().toList(),
                        index -> askName(host, players.get(index))));
            }
        });
    }

    private String invitation() {
        if (players.size() > 1) {
            return say(StandingsText.CLAIM_SEVERAL);
        }
        Player player = players.getFirst();
        boolean won = match.outcome()
                .orElseThrow()
                .winners()
                .contains(match.setup().seatOf(player.id()).orElseThrow());
        return say(won ? StandingsText.CLAIM_WIN : StandingsText.CLAIM_RECORD, Formats.name(player));
    }

    private static void askName(Host host, Player player) {
        Snapshot snapshot = host.snapshot();
        List<String> absent =
                snapshot.records().regulars().namesBesides(snapshot.party().wantingSeats());
        host.open(new Keyboard(say(StandingsText.YOUR_NAME), "", Names.MAX_LENGTH, name -> {
                    if (!name.isBlank()) {
                        NameRules.of(host.snapshot()).check(Names.drawable(name));
                        host.send(new PartyCommand.GiveName(player.id(), name));
                    }
                })
                .suggesting(absent));
    }
}

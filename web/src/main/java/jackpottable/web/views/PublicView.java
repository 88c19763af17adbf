package jackpottable.web.views;

import jackpottable.controller.game.BadgeShapes;
import jackpottable.controller.storage.history.Leaderboards;
import jackpottable.controller.table.MatchView;
import jackpottable.controller.table.Podium;
import jackpottable.controller.table.Snapshot;
import jackpottable.web.game.WebGames;
import java.util.List;
import java.util.Optional;

/** The table as anyone may see it, in the parts that every page is sent. It is made from a spectator's snapshot. */
public record PublicView(
        Venue venue,
        Boards leaderboards,
        Guests guests,
        List<SeatedPlayer> players,
        Optional<MatchState> match,
        Optional<TournamentState> tournament,
        Optional<PodiumState> podium,
        Optional<Record> board) {

    public record Boards(Leaderboards tonight) {}

    public static PublicView of(Snapshot snapshot, WebGames games) {
        Optional<MatchView> match = snapshot.match();
        BadgeShapes shapes = snapshot.badgeShapes();
        return new PublicView(
                Venue.of(snapshot, games),
                new Boards(snapshot.records().tonight()),
                Guests.of(snapshot, shapes),
                SeatedPlayer.all(match.map(MatchView::players).orElse(List.of()), shapes),
                match.map(game -> MatchState.of(game, games.of(game), snapshot.records())),
                snapshot.tournament().filter(open -> !open.decided()).map(held -> TournamentState.of(held, shapes)),
                match.flatMap(Podium::after).map(podium -> PodiumState.of(podium, shapes)),
                match.map(game -> games.of(game).board(game)));
    }

    /** The same view, sharing each part that has not changed with an earlier one, so that comparing them is free. */
    public PublicView reusing(PublicView earlier) {
        return new PublicView(
                reuse(venue, earlier.venue),
                reuse(leaderboards, earlier.leaderboards),
                reuse(guests, earlier.guests),
                reuse(players, earlier.players),
                reuse(match, earlier.match),
                reuse(tournament, earlier.tournament),
                reuse(podium, earlier.podium),
                reuse(board, earlier.board));
    }

    /** This view with its match brought up to date, if that snapshot is of the next move in suspense. */
    public Optional<PublicView> afterThrowIn(Snapshot snapshot, WebGames games) {
        return snapshot.match()
                .filter(next -> next.suspenseSince().isPresent()
                        && match.filter(shown -> shown.stamp() + 1 == next.stamp())
                                .isPresent())
                .map(next -> new PublicView(
                        venue,
                        leaderboards,
                        guests,
                        players,
                        Optional.of(MatchState.of(next, games.of(next), snapshot.records())),
                        tournament,
                        podium,
                        board));
    }

    private static <T> T reuse(T part, T earlier) {
        return part.equals(earlier) ? earlier : part;
    }
}

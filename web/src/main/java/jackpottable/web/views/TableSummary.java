package jackpottable.web.views;

import jackpottable.controller.game.BadgeShape;
import jackpottable.controller.game.GameId;
import jackpottable.controller.shows.lights.PlayerColour;
import jackpottable.controller.text.Spelling;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * The answer to {@code GET /api/table}. Unlike what the pages are sent, its fields are a promise: see docs/web.md.
 *
 * @param phase {@code idle}, {@code playing}, {@code paused} or {@code over}
 */
public record TableSummary(
        String name,
        Optional<GameId> game,
        String phase,
        Optional<String> turn,
        List<Seat> players,
        List<String> winners) {
    public record Seat(String name, PlayerColour colour, BadgeShape shape, boolean bot) {}

    public static TableSummary of(PublicView view) {
        List<SeatedPlayer> players = view.players();
        Optional<MatchState> match = view.match();
        List<MatchState.Placing> standings = match.map(MatchState::standings).orElse(List.of());
        return new TableSummary(
                view.venue().name(),
                match.map(MatchState::game),
                match.map(state -> Spelling.label(state.phase())).orElse("idle"),
                match.filter(state -> state.turn().isPresent())
                        .map(state -> players.get(state.turn().getAsInt()).name()),
                players.stream()
                        .map(player -> new Seat(player.name(), player.colour(), player.shape(), player.bot()))
                        .toList(),
                IntStream.range(0, standings.size())
                        .filter(seat -> standings.get(seat).won())
                        .mapToObj(seat -> players.get(seat).name())
                        .toList());
    }
}

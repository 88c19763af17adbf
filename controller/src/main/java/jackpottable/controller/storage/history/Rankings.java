package jackpottable.controller.storage.history;

import jackpottable.controller.game.GameId;
import jackpottable.controller.game.Player;
import jackpottable.controller.game.PlayerId;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** One period's leaderboards, and everyone's own record in it. {@link Records} answers questions about it. */
public record Rankings(Leaderboards overall, Map<GameId, Leaderboards> byGame, Map<PlayerId, PlayerScore> scores) {
    static final Rankings EMPTY = new Rankings(Leaderboards.EMPTY, Map.of(), Map.of());

    private static final int PLACES = 10;
    private static final List<ToIntFunction<PlayerRecord>> MEASURES =
            List.of(PlayerRecord::wins, PlayerRecord::jackpot, PlayerRecord::comeback);

    private record Entrant(Player player, PlayerRecord record) {}

    /** Of two equals, the earlier in the list stands higher. */
    static Rankings of(List<PlayerScore> scores) {
        return new Rankings(
                boards(entrants(scores, PlayerScore::overall)),
                games(scores)
                        .collect(Collectors.toUnmodifiableMap(
                                game -> game, game -> boards(entrants(scores, score -> score.in(game))))),
                scores.stream()
                        .collect(Collectors.toUnmodifiableMap(
                                score -> score.player().id(), score -> score)));
    }

    /** Everyone who has a place on any board. */
    static Set<PlayerId> placedAmong(List<PlayerScore> scores) {
        return Stream.concat(
                        Stream.of(entrants(scores, PlayerScore::overall)),
                        games(scores).map(game -> entrants(scores, score -> score.in(game))))
                .flatMap(field -> MEASURES.stream().flatMap(measure -> best(field, measure)))
                .map(entrant -> entrant.player.id())
                .collect(Collectors.toSet());
    }

    private static Stream<GameId> games(List<PlayerScore> scores) {
        return scores.stream()
                .flatMap(score -> score.byGame().keySet().stream())
                .distinct();
    }

    private static List<Entrant> entrants(List<PlayerScore> scores, Function<PlayerScore, PlayerRecord> record) {
        return scores.stream()
                .map(score -> new Entrant(score.player(), record.apply(score)))
                .toList();
    }

    private static Leaderboards boards(List<Entrant> field) {
        return new Leaderboards(
                places(field, PlayerRecord::wins),
                places(field, PlayerRecord::jackpot),
                places(field, PlayerRecord::comeback));
    }

    private static List<Leaderboards.Place> places(List<Entrant> field, ToIntFunction<PlayerRecord> measure) {
        return best(field, measure)
                .map(entrant -> new Leaderboards.Place(entrant.player, measure.applyAsInt(entrant.record)))
                .toList();
    }

    private static Stream<Entrant> best(List<Entrant> field, ToIntFunction<PlayerRecord> measure) {
        return field.stream()
                .filter(entrant -> measure.applyAsInt(entrant.record) > 0)
                .sorted(Comparator.comparingInt(entrant -> -measure.applyAsInt(entrant.record)))
                .limit(PLACES);
    }
}

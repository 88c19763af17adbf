package jackpottable.web.owner;

import jackpottable.controller.game.BadgeShape;
import jackpottable.controller.game.BadgeShapes;
import jackpottable.controller.game.GameId;
import jackpottable.controller.game.Games;
import jackpottable.controller.game.Outcome;
import jackpottable.controller.game.Player;
import jackpottable.controller.owner.PastGames;
import jackpottable.controller.shows.lights.PlayerColour;
import jackpottable.controller.storage.history.FinishedGame;
import jackpottable.controller.text.Dates;
import jackpottable.controller.text.Language;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.IntStream;

/** A finished game in the page's list. */
record PastGameView(long number, UUID id, String title, Optional<String> finished, long minutes, List<PastSeat> seats) {
    record PastSeat(String name, PlayerColour colour, BadgeShape shape, int score, boolean won) {}

    static PastGameView of(PastGames.Numbered numbered, Games games, Language language) {
        FinishedGame game = numbered.game();
        GameId kind = game.setup().game();
        BadgeShapes shapes = new BadgeShapes(game.setup().players());
        List<PastSeat> seats = IntStream.range(0, game.setup().players().size())
                .mapToObj(seat -> {
                    Player player = game.setup().players().get(seat);
                    Outcome.Standing standing = game.outcome().standings().get(seat);
                    return new PastSeat(
                            player.called().in(language),
                            player.colour(),
                            shapes.of(player),
                            standing.score(),
                            standing.won());
                })
                .toList();
        return new PastGameView(
                numbered.number(),
                game.id(),
                games.find(kind).map(found -> found.title().in(language)).orElseGet(kind::name),
                game.finished().map(time -> Dates.DATED.of(time).in(language)),
                Math.ceilDiv(game.played().toSeconds(), 60),
                seats);
    }
}

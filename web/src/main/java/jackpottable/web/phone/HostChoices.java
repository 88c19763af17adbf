package jackpottable.web.phone;

import com.fasterxml.jackson.databind.JsonNode;
import jackpottable.controller.game.BotNames;
import jackpottable.controller.game.Game;
import jackpottable.controller.game.GameId;
import jackpottable.controller.game.Games;
import jackpottable.controller.game.Options;
import jackpottable.controller.game.Player;
import jackpottable.controller.game.Seating;
import jackpottable.controller.game.Setup;
import jackpottable.controller.party.tournament.Tournament;
import jackpottable.controller.shows.lights.PlayerColour;
import jackpottable.controller.table.Command;
import jackpottable.controller.table.Snapshot;
import jackpottable.controller.text.Names;
import jackpottable.controller.text.Refusal;
import jackpottable.web.access.AccessRefusal;
import jackpottable.web.game.WebGame;
import jackpottable.web.game.WebGames;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** What the host may start, and the set-up that their choice comes to. */
record HostChoices(Games games, WebGames onPages, Snapshot snapshot) {
    /** A game with the house's rules, which the host's page may change and send back. */
    record GameOffer(GameId game, Options options, Seating seating) {}

    /** With {@code bots} more players of that kind. With a size of heat it is a tournament. */
    record ChosenGame(
            GameId game, JsonNode options, int bots, Player.Kind botKind, int games, Optional<Integer> heatSize) {}

    List<GameOffer> offers() {
        return onPages.all().stream()
                .filter(game -> games.offers(snapshot.house(), game.id()))
                .map(game -> offer(games.get(game.id())))
                .toList();
    }

    Command start(ChosenGame chosen) {
        Setup setup = setup(games.get(chosen.game()), chosen);
        return chosen.heatSize()
                .<Command>map(size -> new Command.StartTournament(setup, size))
                .orElseGet(() -> new Command.Start(setup, chosen.games()));
    }

    private <O extends Options> GameOffer offer(Game<O, ?> game) {
        O options = game.rematch(snapshot.preferences().rulesFor(game));
        return new GameOffer(game.id(), options, game.seating(options));
    }

    private <O extends Options> Setup setup(Game<O, ?> game, ChosenGame chosen) {
        // A rematch's options hold no deal and no position, so that the host cannot stack the deck.
        O options = game.rematch(WebGame.read(chosen.options(), game.optionsType()));
        int most = chosen.heatSize().isPresent()
                ? Tournament.MAX_PLAYERS
                : game.seating(options).most();
        if (chosen.bots() < 0 || !chosen.botKind().bot()) {
            throw new Refusal(AccessRefusal.MALFORMED);
        }
        List<Player> players = new ArrayList<>(
                snapshot.party().wantingSeats().stream().limit(most).toList());
        int seats = players.size() + Math.min(chosen.bots(), most - players.size());
        while (players.size() < seats) {
            players.add(bot(chosen.botKind(), players));
        }
        return new Setup(game.id(), players, options);
    }

    private Player bot(Player.Kind kind, List<Player> seated) {
        String name = BotNames.firstFree(taken -> snapshot.party().named(taken).isPresent()
                || seated.stream().anyMatch(player -> Names.same(player.name(), taken)));
        return new Player(
                name,
                PlayerColour.rarestAmong(seated.stream().map(Player::colour).toList()),
                kind);
    }
}

package jackpottable.controller.games.jackpot.odds;

import jackpottable.controller.game.forecast.Question;
import jackpottable.controller.games.jackpot.rules.Jackpot;
import jackpottable.controller.games.jackpot.rules.Rules;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** Asks how long a set-up will last, at {@code turn} for each roll. */
public record LengthOfGame(Rules rules, int players, int chips, Duration turn) implements Question<GameLength> {
    static final int GAMES = 2_000;
    static final int FEWEST_GAMES = 250;
    private static final long ROLL_BUDGET = Sampler.ROLL_BUDGET / 10;

    @Override
    public Optional<GameLength> answer() {
        return Optional.of(upTo(GameLength.limitOf(rules.ending()), GAMES));
    }

    /** The lengths if no game went on past the limit. */
    GameLength upTo(Duration limit, int mostGames) {
        Jackpot opening = Jackpot.start(rules, players, chips, 0);
        RollsLeft rollsLeft = RollsLeft.exactly(Math.toIntExact(limit.dividedBy(turn) + 1));
        Sampler sampler = new Sampler();
        List<Duration> lengths = new ArrayList<>();
        while (lengths.size() < FEWEST_GAMES || (lengths.size() < mostGames && sampler.rolls() < ROLL_BUDGET)) {
            lengths.add(sampler.playOut(opening, rollsLeft)
                    .map(end -> turn.multipliedBy(end.rolls()))
                    .filter(length -> length.compareTo(limit) < 0)
                    .orElse(limit));
        }
        Collections.sort(lengths);
        int games = lengths.size();
        return new GameLength(lengths.get(games / 2), lengths.get(games / 10), lengths.get(games * 9 / 10));
    }
}

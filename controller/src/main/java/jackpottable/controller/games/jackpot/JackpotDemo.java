package jackpottable.controller.games.jackpot;

import jackpottable.controller.game.BotNames;
import jackpottable.controller.game.Player;
import jackpottable.controller.games.jackpot.rules.Board;
import jackpottable.controller.games.jackpot.rules.Dice;
import jackpottable.controller.games.jackpot.rules.Jackpot;
import jackpottable.controller.shows.Show;
import jackpottable.controller.shows.Tumble;
import jackpottable.controller.shows.lights.PlayerColour;
import jackpottable.controller.shows.sound.Tune;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;

/** A few rolls of a made-up game that end in a jackpot, for an idle table to play to itself. */
public record JackpotDemo(List<Player> players, List<Roll> rolls) {
    private static final int SEATS = 3;
    private static final int PURSE = 12;
    private static final int ROLLS_BEFORE_JACKPOT = 4;

    /** The same number gives the same game, so that lamps and screen agree. */
    public static JackpotDemo numbered(int number) {
        SplittableRandom random = new SplittableRandom(number);
        List<Player> players = new ArrayList<>();
        for (int seat = 0; seat < SEATS; seat++) {
            String name = BotNames.firstFree(
                    taken -> players.stream().anyMatch(bot -> bot.name().equals(taken)));
            players.add(new Player(name, PlayerColour.forSeat(seat), Player.Kind.EASY_BOT));
        }
        Board board =
                Board.of(random.ints(Board.SPACES, 1, Board.FULL + 1).boxed().toList());
        Jackpot game = Jackpot.at(
                JackpotOptions.DEFAULT.rules(), board, Collections.nCopies(SEATS, PURSE), random.nextInt(SEATS));
        List<Roll> rolls = new ArrayList<>();
        for (int roll = 0; roll <= ROLLS_BEFORE_JACKPOT; roll++) {
            // One die that is neither 1 nor 6 keeps the total on the board.
            Dice dice = roll == ROLLS_BEFORE_JACKPOT
                    ? new Dice(Dice.FACES, Dice.FACES)
                    : new Dice(random.nextInt(2, Dice.FACES), random.nextInt(1, Dice.FACES + 1));
            rolls.add(Roll.of(game, dice.total(), Optional.of(dice)));
            game = rolls.getLast().after();
        }
        return new JackpotDemo(List.copyOf(players), List.copyOf(rolls));
    }

    /** When the dice of that roll land, in milliseconds from the start. They tumble for {@link Tumble#MILLIS} first. */
    public int landsAt(int roll) {
        return Tumble.MILLIS
                + rolls.stream()
                        .limit(roll)
                        .mapToInt(earlier -> RollTimeline.of(earlier).millis() + Tumble.MILLIS)
                        .sum();
    }

    /** It ends as the jackpot's celebration does. */
    public int millis() {
        return landsAt(rolls.size() - 1) + RollTimeline.of(rolls.getLast()).handOverAt();
    }

    /** In silence. */
    Show show() {
        Show all = rolls.stream()
                .map(roll -> new Tumble(players.get(roll.seat()).colour())
                        .show()
                        .then(RollLights.show(roll, players, false)))
                .reduce(Show.NONE, Show::then);
        return new Show(millis(), all.lights(), Tune.SILENCE);
    }
}

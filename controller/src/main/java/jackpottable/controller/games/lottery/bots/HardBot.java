package jackpottable.controller.games.lottery.bots;

import jackpottable.controller.games.lottery.rules.Block;
import jackpottable.controller.games.lottery.rules.Card;
import jackpottable.controller.games.lottery.rules.Faces;
import jackpottable.controller.games.lottery.rules.LegalPlays;
import jackpottable.controller.games.lottery.rules.Play;
import jackpottable.controller.games.lottery.rules.Tableau;
import jackpottable.controller.games.lottery.rules.Turn;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.random.RandomGenerator;

/**
 * Plays for dice. Each block on the table offers dice to the others, and each Wild in one can be taken, so it opens
 * with a block that offers little, helps wherever that pays, and holds the rest back until the round is about to end.
 */
final class HardBot implements Bot {
    /** A card that moves from hand to block gains a point and saves one. */
    private static final int SHED_CARD = 2;
    /** A die taken is also a die that nobody else gets. */
    private static final int DIE_DENIED = 1;
    /** Beyond this many cards it lays blocks anyway: holding more drags a round out for little gain. */
    private static final int FULL_HAND = 9;
    /** A deficit that the last lottery is unlikely to make up. */
    private static final int HOPELESS = 10;

    @Override
    public Optional<Play> play(Tableau tableau, Turn turn, RandomGenerator random) {
        Outlook outlook = new Outlook(tableau, turn.seat());
        List<Play> plays = LegalPlays.in(turn);
        if (plays.isEmpty()) {
            return Optional.empty();
        }
        if (!turn.opened()) {
            return outlook.endIsNear()
                    ? Shedding.best(turn, true)
                    : plays.stream()
                            .min(Comparator.comparing(
                                            (Play play) -> turn.cardsFor(play).has(Card.WILD))
                                    .thenComparingInt(play -> offered(turn.play(play))));
        }
        Optional<Play> help = bestHelp(outlook, turn, plays);
        if (help.isPresent() && turn.dice().pool().size() > 1) {
            return help;
        }
        return help.isPresent() ? lastDie(outlook, turn, help.get()) : shed(outlook, turn);
    }

    @Override
    public Faces reroll(Tableau tableau) {
        return new DiceChooser(new Outlook(tableau, tableau.round().turn())).reroll();
    }

    /** The play for a die that gains most, if any gains more than keeping the card would. */
    private static Optional<Play> bestHelp(Outlook outlook, Turn turn, List<Play> plays) {
        List<Play> helps = plays.stream().filter(play -> !play.dice().isEmpty()).toList();
        if (helps.isEmpty()) {
            return Optional.empty();
        }
        double bar = handWorth(turn) - DIE_DENIED;
        Play best = null;
        for (Play help : helps) {
            double worth = handWorth(turn.play(help)) + outlook.dieWorth() - gift(outlook, turn, help);
            if (worth > bar) {
                bar = worth;
                best = help;
            }
        }
        return Optional.ofNullable(best)
                .map(help ->
                        help.taking(new DiceChooser(outlook).dieFrom(turn.dice().pool())));
    }

    /** What the hand would score once shed: a point for each card placed, less one for each left. */
    private static int handWorth(Turn turn) {
        return turn.hand().size() - SHED_CARD * Shedding.leftOver(turn);
    }

    /** The point that an added card gives the block's owner matters most if that is the rival. */
    private static double gift(Outlook outlook, Turn turn, Play help) {
        if (!(help instanceof Play.Add add)) {
            return 0;
        }
        return turn.blocks().get(add.block()).owner() == outlook.rival()
                ? 1
                : 1.0 / outlook.tableau().seats();
    }

    /** The last die ends the round, so the hand is shed first; and it is left alone if that would lose the game. */
    private static Optional<Play> lastDie(Outlook outlook, Turn turn, Play help) {
        Card needed = turn.cardsFor(help).list().getFirst();
        boolean loses = outlook.lastRound() && outlook.lead() + outlook.dieWorth() < -HOPELESS;
        return Shedding.best(turn.holdingBack(needed), true).or(() -> loses ? Optional.empty() : Optional.of(help));
    }

    private static Optional<Play> shed(Outlook outlook, Turn turn) {
        if (outlook.endIsNear() || goesOutAhead(outlook, turn)) {
            return Shedding.best(turn, true);
        }
        return turn.hand().size() > FULL_HAND ? Shedding.best(turn, false) : Optional.empty();
    }

    private static boolean goesOutAhead(Outlook outlook, Turn turn) {
        return !turn.dice().of(turn.seat()).isEmpty()
                && outlook.lead() + SHED_CARD * turn.hand().size() > 0
                && Shedding.leftOver(turn) == 0;
    }

    /** How many unseen cards would earn a die on the block just laid; on a run each also makes room for another. */
    private static int offered(Turn turn) {
        Block block = turn.blocks().getLast();
        int offered = 0;
        for (int number = 1; number <= turn.deck().highest(); number++) {
            if (block.takes(number) || block.wild().equals(OptionalInt.of(number))) {
                offered += unseen(turn, new Card(number)) * (block.isSet() ? 1 : 2);
            }
        }
        return offered;
    }

    private static int unseen(Turn turn, Card card) {
        int laid = turn.blocks().stream()
                .mapToInt(block -> Collections.frequency(block.cards(), card))
                .sum();
        return turn.deck().copies() - turn.hand().count(card) - laid;
    }
}

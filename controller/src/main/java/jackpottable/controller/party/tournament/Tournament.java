package jackpottable.controller.party.tournament;

import jackpottable.controller.game.Player;
import jackpottable.controller.game.PlayerId;
import jackpottable.controller.text.Names;
import jackpottable.controller.text.Refusal;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ThreadLocalRandom;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A knock-out tournament at one moment. Immutable: a change gives a new one, or throws a {@link Refusal}.
 *
 * @param entrants everyone who has entered, the withdrawn too
 * @param rounds those drawn so far; a round is drawn as soon as the one before is decided
 * @param heatTime how long a heat is expected to take, with the change of seats
 */
public record Tournament(
        UUID id,
        int heatSize,
        List<Player> entrants,
        List<PlayerId> withdrawn,
        List<List<Heat>> rounds,
        Duration heatTime) {
    public static final int MIN_PLAYERS = 3;
    public static final int MAX_PLAYERS = 64;
    public static final int MIN_HEAT = 2;
    public static final int USUAL_HEAT = 4;
    /** After each heat, for the winner's applause and for the next players to come up. */
    public static final Duration CHANGEOVER = Duration.ofMinutes(1);

    public Tournament {
        Set<PlayerId> known = entrants.stream().map(Player::id).collect(Collectors.toSet());
        boolean valid = heatSize >= MIN_HEAT
                && !rounds.isEmpty()
                && rounds.stream()
                        .flatMap(List::stream)
                        .allMatch(heat -> known.containsAll(heat.players())
                                && heat.players().containsAll(heat.ranking()));
        if (!valid) {
            throw new IllegalArgumentException("No draw makes that bracket");
        }
    }

    /** A heat's place in the bracket, counted from 0. */
    public record Slot(int round, int heat) {}

    public static void check(int players, int heatSize, int largestHeat) {
        if (players < MIN_PLAYERS || players > MAX_PLAYERS) {
            throw new Refusal(TournamentRefusal.BAD_FIELD, MIN_PLAYERS, MAX_PLAYERS, players);
        }
        if (heatSize < MIN_HEAT || heatSize > largestHeat) {
            throw new Refusal(TournamentRefusal.BAD_HEAT, MIN_HEAT, largestHeat, heatSize);
        }
    }

    /** For a field and a size of heat that have passed {@link #check}. */
    public static Tournament draw(List<Player> players, int heatSize, Duration heatTime, RandomGenerator random) {
        List<Heat> first = HeatDraw.draw(players.stream().map(Player::id).toList(), heatSize, _ -> 0L, random);
        return new Tournament(
                new UUID(
                        ThreadLocalRandom.current().nextLong(),
                        ThreadLocalRandom.current().nextLong()),
                heatSize,
                List.copyOf(players),
                List.of(),
                List.of(first),
                heatTime);
    }

    /** The sizes of the heats in each round that would follow from that many players. A size of 1 is a bye. */
    public static List<List<Integer>> plan(int players, int heatSize) {
        return Stream.iterate(players, left -> left > 1, left -> Math.ceilDiv(left, heatSize))
                .map(left -> HeatDraw.sizes(left, heatSize))
                .toList();
    }

    /** How many games a tournament of that many players takes. */
    public static int games(int players, int heatSize) {
        return (int) plan(players, heatSize).stream()
                .flatMap(List::stream)
                .filter(size -> size > 1)
                .count();
    }

    public Player player(PlayerId player) {
        return entrants.stream()
                .filter(entrant -> entrant.id().equals(player))
                .findFirst()
                .orElseThrow();
    }

    public List<Player> players(List<PlayerId> players) {
        return players.stream().map(this::player).toList();
    }

    public Heat heat(Slot slot) {
        return rounds.get(slot.round()).get(slot.heat());
    }

    /** The heat that was started last. Heats are played in the bracket's order. */
    public Optional<Slot> latest() {
        return slots().filter(slot ->
                        heat(slot).state() == Heat.State.PLAYING || heat(slot).state() == Heat.State.PLAYED)
                .reduce((_, later) -> later);
    }

    public Optional<Slot> upNext() {
        return slots().filter(slot -> heat(slot).toBePlayed()).findFirst();
    }

    public boolean heatUnderWay() {
        return round().stream().anyMatch(heat -> heat.state() == Heat.State.PLAYING);
    }

    /** A round of one heat is the final. */
    public boolean isFinal(int round) {
        return rounds.get(round).size() <= 1;
    }

    public boolean decided() {
        return isFinal(rounds.size() - 1) && round().stream().allMatch(Heat::decided);
    }

    /** Empty until it is decided, and for ever if everyone has gone home. */
    public Optional<Player> champion() {
        return podium().stream().findFirst();
    }

    /** The champion and up to two other finalists, best first. */
    public List<Player> podium() {
        return decided()
                ? players(round().stream()
                        .flatMap(heat -> heat.ranking().stream())
                        .limit(3)
                        .toList())
                : List.of();
    }

    /** Whether that player has entered, and not gone home. */
    public boolean has(PlayerId player) {
        return entrants.stream().anyMatch(entrant -> entrant.id().equals(player)) && !withdrawn.contains(player);
    }

    /** Whether that player could still be champion, or is. */
    public boolean stillIn(PlayerId player) {
        return has(player)
                && round().stream()
                        .anyMatch(heat -> heat.decided()
                                ? heat.winner().equals(Optional.of(player))
                                : heat.players().contains(player));
    }

    public boolean takesEntries() {
        return rounds.size() == 1 && upNext().isPresent();
    }

    /** The heat under way included. */
    public int gamesLeft() {
        long thisRound = round().stream()
                .filter(heat -> heat.toBePlayed() || heat.state() == Heat.State.PLAYING)
                .count();
        long through =
                round().stream().filter(heat -> !heat.players().isEmpty()).count();
        return (int) thisRound + games((int) through, heatSize);
    }

    public Duration timeLeft() {
        return heatTime.multipliedBy(gamesLeft());
    }

    public Tournament startNext() {
        if (heatUnderWay()) {
            throw new Refusal(TournamentRefusal.HEAT_UNDER_WAY);
        }
        Slot next = upNext().orElseThrow(() -> new Refusal(TournamentRefusal.DECIDED));
        return with(next, heat(next).with(Heat.State.PLAYING, List.of()));
    }

    /** {@code took} is how long the heat lasted, which counts for a third of what the next is expected to. */
    public Tournament finishHeat(List<PlayerId> ranking, Duration took, RandomGenerator random) {
        Slot slot = latest().orElseThrow();
        Tournament after = with(slot, heat(slot).with(Heat.State.PLAYED, ranking));
        Duration expected = heatTime.multipliedBy(2).plus(took).dividedBy(3);
        return new Tournament(id, heatSize, entrants, withdrawn, after.rounds, expected).movedOn(random);
    }

    /** The latest heat's last move was taken back, and whatever followed from its result goes with it. */
    public Tournament reopenHeat() {
        Slot slot = latest().orElseThrow();
        List<Heat> round = rounds.get(slot.round()).stream()
                .map(heat -> heat.state() == Heat.State.UNPLAYED
                        ? Heat.waiting(heat.ranking().stream().filter(this::has).toList())
                        : heat)
                .toList();
        return withRounds(rounds.subList(0, slot.round()), round)
                .with(slot, heat(slot).with(Heat.State.PLAYING, List.of()));
    }

    /** The heats that have not started are drawn again. Someone who went home before their heat may enter anew. */
    public Tournament enter(Player latecomer, RandomGenerator random) {
        obstacleTo(latecomer).ifPresent(refusal -> {
            throw refusal;
        });
        List<PlayerId> waiting = Stream.concat(
                        round().stream()
                                .filter(heat -> heat.state() == Heat.State.WAITING)
                                .flatMap(heat -> heat.players().stream()),
                        Stream.of(latecomer.id()))
                .toList();
        List<Heat> redrawn = Stream.concat(
                        round().stream().filter(heat -> heat.state() != Heat.State.WAITING),
                        HeatDraw.draw(waiting, heatSize, this::byes, random).stream())
                .toList();
        return new Tournament(
                id,
                heatSize,
                Stream.concat(
                                entrants.stream()
                                        .filter(entrant -> !entrant.id().equals(latecomer.id())),
                                Stream.of(latecomer))
                        .toList(),
                withdrawn.stream().filter(gone -> !gone.equals(latecomer.id())).toList(),
                List.of(redrawn),
                heatTime);
    }

    public boolean wouldTake(Player latecomer) {
        return obstacleTo(latecomer).isEmpty();
    }

    private Optional<Refusal> obstacleTo(Player latecomer) {
        boolean hasPlace = round().stream().anyMatch(heat -> heat.players().contains(latecomer.id()));
        if (hasPlace
                || entrants.stream()
                        .anyMatch(entrant -> has(entrant.id()) && Names.same(entrant.name(), latecomer.name()))) {
            return Optional.of(new Refusal(TournamentRefusal.ENTERED, latecomer.called()));
        }
        if (!takesEntries()) {
            return Optional.of(new Refusal(TournamentRefusal.ENTRIES_CLOSED));
        }
        boolean full = round().stream().mapToInt(heat -> heat.players().size()).sum() >= MAX_PLAYERS;
        return full ? Optional.of(new Refusal(TournamentRefusal.FULL, MAX_PLAYERS)) : Optional.empty();
    }

    public Tournament withdraw(PlayerId player, RandomGenerator random) {
        if (decided() || !has(player)) {
            return this;
        }
        List<PlayerId> gone =
                Stream.concat(withdrawn.stream(), Stream.of(player)).toList();
        return new Tournament(id, heatSize, entrants, gone, rounds, heatTime)
                .withRound(round().stream().map(heat -> heat.without(player)).toList())
                .movedOn(random);
    }

    /** Once a round has no game left to play, its lone players go through and the next round is drawn. */
    private Tournament movedOn(RandomGenerator random) {
        if (heatUnderWay() || upNext().isPresent()) {
            return this;
        }
        Tournament closed = withRound(round().stream()
                .map(heat -> heat.decided() ? heat : heat.with(Heat.State.UNPLAYED, heat.players()))
                .toList());
        if (closed.decided()) {
            return closed;
        }
        List<PlayerId> through = closed.round().stream()
                .flatMap(heat -> heat.winner().stream())
                .filter(this::has)
                .toList();
        return withRounds(closed.rounds, HeatDraw.draw(through, heatSize, closed::byes, random))
                .movedOn(random);
    }

    private long byes(PlayerId player) {
        return rounds.stream()
                .flatMap(List::stream)
                .filter(heat ->
                        heat.state() == Heat.State.UNPLAYED && heat.players().contains(player))
                .count();
    }

    private List<Heat> round() {
        return rounds.getLast();
    }

    /** Every heat so far, in the order of play. */
    public Stream<Slot> slots() {
        return IntStream.range(0, rounds.size())
                .boxed()
                .flatMap(round -> IntStream.range(0, rounds.get(round).size()).mapToObj(heat -> new Slot(round, heat)));
    }

    /** The slot is in the latest round. */
    private Tournament with(Slot slot, Heat changed) {
        List<Heat> heats = new ArrayList<>(round());
        heats.set(slot.heat(), changed);
        return withRound(List.copyOf(heats));
    }

    private Tournament withRound(List<Heat> changed) {
        return withRounds(rounds.subList(0, rounds.size() - 1), changed);
    }

    private Tournament withRounds(List<List<Heat>> earlier, List<Heat> last) {
        return new Tournament(
                id,
                heatSize,
                entrants,
                withdrawn,
                Stream.concat(earlier.stream(), Stream.of(last)).toList(),
                heatTime);
    }
}

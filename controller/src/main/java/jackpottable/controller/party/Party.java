package jackpottable.controller.party;

import jackpottable.controller.game.Player;
import jackpottable.controller.game.PlayerId;
import jackpottable.controller.shows.lights.PlayerColour;
import jackpottable.controller.text.Names;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Who is here tonight. Bots are not.
 *
 * @param members in the order in which they came
 * @param locked whether new phones are kept out
 * @param host the phone that may choose and start games
 */
public record Party(List<Member> members, boolean locked, Optional<PlayerId> host) {
    /** The largest tournament, and half as many again who look on. */
    public static final int MAX_MEMBERS = 96;

    public static final Party EMPTY = new Party(List.of(), false, Optional.empty());

    /** A plain loop, because each move asks this several times for each member. */
    public Optional<Member> find(PlayerId id) {
        for (Member member : members) {
            if (member.id().equals(id)) {
                return Optional.of(member);
            }
        }
        return Optional.empty();
    }

    public Optional<Member> named(String name) {
        String key = Names.key(name);
        return members.stream()
                .filter(member -> Names.key(member.player().name()).equals(key))
                .findFirst();
    }

    public boolean has(PlayerId id) {
        return find(id).isPresent();
    }

    public Member.Phone phoneOf(PlayerId id) {
        return find(id).map(Member::phone).orElse(Member.Phone.NONE);
    }

    public boolean hasPhone(PlayerId id) {
        return phoneOf(id) != Member.Phone.NONE;
    }

    /** Whether their cards are on their phone alone, and their choices made there. */
    public boolean playsOnPhone(PlayerId id) {
        return phoneOf(id) == Member.Phone.CONNECTED || phoneOf(id) == Member.Phone.AWAY;
    }

    public Set<Integer> seatsOnPhones(List<Player> players) {
        return IntStream.range(0, players.size())
                .filter(seat -> playsOnPhone(players.get(seat).id()))
                .boxed()
                .collect(Collectors.toUnmodifiableSet());
    }

    /** Everyone who wants a seat in the next game, in the order in which they came. */
    public List<Player> wantingSeats() {
        return members.stream().filter(Member::wantsSeat).map(Member::player).toList();
    }

    public List<Player> queue() {
        return members.stream()
                .filter(member -> member.standing() == Member.Standing.QUEUED)
                .map(Member::player)
                .toList();
    }

    /** Who plays after those players: each who keeps their seat, and then the queue while there is room. */
    public List<Player> lineUpAfter(List<Player> players, int seats) {
        Stream<Player> staying = players.stream()
                .filter(player -> player.bot()
                        || find(player.id()).filter(Member::wantsSeat).isPresent())
                // Someone may have been named or renamed since.
                .map(player -> find(player.id())
                        .map(member -> player.knownAs(member.player()))
                        .orElse(player));
        Stream<Player> newcomers = queue().stream()
                .filter(waiting -> players.stream()
                        .noneMatch(player ->
                                player.id().equals(waiting.id()) || Names.same(player.name(), waiting.name())));
        return Stream.concat(staying, newcomers).limit(seats).toList();
    }

    /** The colour that fewest of those who want a seat have. */
    public PlayerColour freeColour() {
        return PlayerColour.rarestAmong(
                wantingSeats().stream().map(Player::colour).toList());
    }

    /** Adds the member, or replaces whoever has their id. */
    public Party with(Member changed) {
        return has(changed.id())
                ? map(member -> member.id().equals(changed.id()) ? changed : member)
                : new Party(Stream.concat(members.stream(), Stream.of(changed)).toList(), locked, host);
    }

    public Party map(UnaryOperator<Member> change) {
        return new Party(members.stream().map(change).toList(), locked, host);
    }

    public Party without(Predicate<Member> gone) {
        return new Party(members.stream().filter(gone.negate()).toList(), locked, host);
    }

    public Party withLock(boolean changed) {
        return new Party(members, changed, host);
    }

    public Party withHost(Optional<PlayerId> changed) {
        return new Party(members, locked, changed);
    }

    /** As a game starts for those players. Whoever had a seat and has none now sits out; the nameless are forgotten. */
    public Party seating(List<Player> players) {
        Party next = without(
                        member -> member.player().kind() == Player.Kind.GUEST && member.phone() == Member.Phone.NONE)
                .map(member -> member.standing() == Member.Standing.SEATED
                        ? member.with(Member.Standing.SITTING_OUT)
                        : member);
        for (Player player : players) {
            next = player.bot() ? next : next.with(new Member(player, Member.Standing.SEATED, phoneOf(player.id())));
        }
        return next.trimmedTo(MAX_MEMBERS);
    }

    /** Makes room by forgetting those who sit out with no phone connected, the earliest first. */
    public Party trimmedTo(int most) {
        List<Member> forgotten = members.stream()
                .filter(member -> !member.wantsSeat() && !member.connected())
                .limit(Math.max(0, members.size() - most))
                .toList();
        return without(forgotten::contains);
    }

    /** As it is stored, and found after a restart. */
    public Party disconnected() {
        return map(member -> member.connected() ? member.with(Member.Phone.AWAY) : member);
    }
}

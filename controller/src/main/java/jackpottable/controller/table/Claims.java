package jackpottable.controller.table;

import jackpottable.controller.game.PlayerId;
import jackpottable.controller.party.Member;
import jackpottable.controller.party.SeatClaim;
import jackpottable.controller.text.Message;
import jackpottable.controller.text.Names;
import jackpottable.controller.text.Refusal;
import jackpottable.hal.time.Timebase;
import java.util.Optional;

/** Phones that ask for a seat that exists. One at a time is put to the table, and play is held until it is answered. */
final class Claims {

    /** A claim stops the game, so nobody may make one after another. */
    private static final long REST_NANOS = 60 * Timebase.SECOND;

    private final TableContext context;
    private final ActivityFlow flow;
    private final Roster roster;
    private final Listeners listeners;
    private Optional<SeatClaim> open = Optional.empty();
    private boolean heldPlay;
    private long nextAtNanos = Long.MIN_VALUE;

    Claims(TableContext context, ActivityFlow flow, Roster roster, Listeners listeners) {
        this.context = context;
        this.flow = flow;
        this.roster = roster;
        this.listeners = listeners;
    }

    Optional<SeatClaim> open() {
        return open;
    }

    void refuseWhileOpen() {
        if (open.isPresent()) {
            throw new Refusal(TableRefusal.CLAIM_HOLDS_PLAY);
        }
    }

    void make(long ticket, PlayerId seat, String claimant) {
        Member member = roster.party()
                .find(seat)
                .orElseThrow(() -> new Refusal(isBot(seat) ? TableRefusal.BOTS_SEAT : TableRefusal.NOT_IN_PARTY));
        if (member.connected()) {
            throw new Refusal(TableRefusal.PHONE_CONNECTED, member.player().called());
        }
        if (open.isPresent() || now() < nextAtNanos) {
            throw new Refusal(open.isPresent() ? TableRefusal.CLAIM_WAITING : TableRefusal.CLAIM_TOO_SOON);
        }
        open = Optional.of(new SeatClaim(ticket, member.player(), Names.drawable(claimant), now()));
        heldPlay = flow.seated()
                .filter(game -> game.match().phase() == MatchView.Phase.PLAYING)
                .isPresent();
        if (heldPlay) {
            flow.pause();
        }
    }

    void answer(long ticket, boolean granted) {
        SeatClaim claim =
                open.filter(each -> each.ticket() == ticket).orElseThrow(() -> new Refusal(TableRefusal.NO_CLAIM));
        Optional<Member> member = roster.party().find(claim.seat().id());
        if (granted && member.isPresent()) {
            roster.set(roster.party().with(member.get().with(Member.Phone.CONNECTED)));
            listeners.post(new TableEvent.PhoneSeated(ticket, member.get().id()));
            close();
        } else {
            deny(claim, TableRefusal.CLAIM_DENIED.with());
        }
    }

    void offerDeadlines(Deadlines deadlines) {
        open.ifPresent(claim -> {
            if (roster.party().phoneOf(claim.seat().id()) == Member.Phone.CONNECTED) {
                // The seat's own phone was only locked.
                deadlines.offer(
                        now(),
                        () -> deny(
                                claim,
                                TableRefusal.PHONE_CONNECTED.with(claim.seat().called())));
            }
            deadlines.offer(claim.lapsesAtNanos(), () -> deny(claim, TableRefusal.CLAIM_UNANSWERED.with()));
        });
    }

    private void deny(SeatClaim claim, Message reason) {
        nextAtNanos = now() + REST_NANOS;
        listeners.post(new TableEvent.ClaimDenied(claim.ticket(), reason));
        close();
    }

    private void close() {
        open = Optional.empty();
        if (heldPlay && flow.gameUnderWay()) {
            flow.resume();
        }
    }

    private boolean isBot(PlayerId seat) {
        return flow.seated().stream()
                .flatMap(game -> game.everyone().stream())
                .anyMatch(player -> player.id().equals(seat) && player.bot());
    }

    private long now() {
        return context.lane().now();
    }
}

package jackpottable.controller.table;

import jackpottable.controller.game.Player;
import jackpottable.controller.game.PlayerId;
import jackpottable.controller.party.Member;
import jackpottable.controller.party.Party;
import jackpottable.controller.text.Names;
import jackpottable.controller.text.Refusal;
import java.util.Optional;

/** Obeys the {@link PartyCommand}s: people come, queue, sit out and go, with a phone or without. */
record PartyDesk(
        TableContext context, ActivityFlow flow, Roster roster, Claims claims, SeatChanges seats, Listeners listeners) {
    Party party() {
        return roster.party();
    }

    NameDesk names() {
        return new NameDesk(context.archive(), flow, roster);
    }

    void obey(Actor actor, PartyCommand command) {
        if (actor instanceof Actor.Visitor && party().locked()) {
            throw new Refusal(TableRefusal.JOINING_LOCKED);
        }
        switch (command) {
            case PartyCommand.Join(String name) ->
                join(actor, actor instanceof Actor.Visitor ? Names.drawable(name) : Names.checked(name));
            case PartyCommand.JoinNow(String name) -> joinNow(actor, name);
            case PartyCommand.GiveName(PlayerId player, String name) ->
                names().nameWalkUp(actor, player, Names.drawable(name));
            case PartyCommand.Claim(PlayerId seat, String claimant) -> {
                names().check(actor, Names.drawable(claimant));
                claims.make(((Actor.Visitor) actor).ticket(), seat, claimant);
            }
            case PartyCommand.Answer(long ticket, boolean granted) -> claims.answer(ticket, granted);
            case PartyCommand.Remove(PlayerId player) -> remove(player);
            case PartyCommand.Queue(PlayerId player, boolean wantsSeat) -> queue(member(player), wantsSeat);
            case PartyCommand.PlayAtTable(PlayerId player, boolean atTable) ->
                playAtTable(actor, member(player), atTable);
            case PartyCommand.Presence(boolean connected) ->
                notePresence(member(((Actor.Phone) actor).player()), connected);
            case PartyCommand.LockJoining(boolean locked) -> roster.set(party().withLock(locked));
        }
    }

    void offerDeadlines(Deadlines deadlines) {
        claims.offerDeadlines(deadlines);
        roster.offerDeadlines(deadlines, flow.seated().isPresent());
        seats.offerDeadlines(deadlines);
    }

    private void join(Actor actor, String name) {
        names().check(actor, name);
        Optional<Member> known = party().named(name);
        if (known.filter(member -> inUse(member, actor)).isPresent() || isBotsName(name)) {
            throw new Refusal(TableRefusal.NAME_IN_USE, name);
        }
        Party roomy = known.isPresent() ? party() : party().trimmedTo(Party.MAX_MEMBERS - 1);
        if (known.isEmpty() && roomy.members().size() >= Party.MAX_MEMBERS) {
            throw new Refusal(TableRefusal.PARTY_FULL, Party.MAX_MEMBERS);
        }
        Member member = known.orElseGet(() -> new Member(
                        names().rules().person(name, roomy.wantingSeats(), roomy.freeColour()),
                        Member.Standing.QUEUED,
                        Member.Phone.NONE))
                .with(Member.Standing.QUEUED);
        member = entered(member, !(actor instanceof Actor.Visitor));
        if (actor instanceof Actor.Visitor(long ticket)) {
            member = member.with(Member.Phone.CONNECTED);
            listeners.post(new TableEvent.PhoneSeated(ticket, member.id()));
        }
        roster.set(roomy.with(member));
        flow.greet(member.player());
    }

    private void joinNow(Actor actor, String name) {
        Optional<Member> known = party().named(name).filter(member -> !isPlaying(member));
        if (known.isPresent()) {
            roster.set(party().with(entered(known.get().with(Member.Standing.QUEUED), true)));
        } else {
            join(actor, Names.checked(name));
        }
        seats.seatSoon(party().named(name).orElseThrow().id());
    }

    private boolean isPlaying(Member member) {
        return flow.gameUnderWay()
                && flow.game().match().setup().seatOf(member.id()).stream()
                        .anyMatch(flow.game().match().playing()::contains);
    }

    /** Enters them in a tournament that is under way. If it is closed they wait for the next game, unless that would not do. */
    private Member entered(Member member, boolean insist) {
        Optional<TournamentRun> run = flow.seated().flatMap(SeatedGame::openRun);
        if (run.isEmpty() || !(insist || run.get().tournament().wouldTake(member.player()))) {
            return member;
        }
        run.get().enter(member.player());
        return member.with(Member.Standing.SEATED);
    }

    /** A bot is in no party, but can be withdrawn from a tournament. */
    private void remove(PlayerId player) {
        Optional<TournamentRun> run = flow.seated()
                .flatMap(SeatedGame::openRun)
                .filter(open -> open.tournament().has(player));
        run.ifPresent(open -> open.withdraw(player));
        if (run.isEmpty() || party().has(player)) {
            roster.set(party().without(member(player)::equals));
        }
    }

    /** Someone who sits out can come back by name; a phone must claim a name that has a seat or another phone. */
    private boolean inUse(Member member, Actor actor) {
        boolean hasSeat = flow.seated()
                .filter(game -> !game.done()
                        && Player.seatOf(member.id(), game.everyone()).isPresent())
                .isPresent();
        return member.wantsSeat() || (actor instanceof Actor.Visitor && (party().hasPhone(member.id()) || hasSeat));
    }

    private boolean isBotsName(String name) {
        return flow.seated().stream()
                .flatMap(game -> game.everyone().stream())
                .anyMatch(player -> player.bot() && Names.same(player.name(), name));
    }

    private void queue(Member member, boolean wantsSeat) {
        if (wantsSeat != member.wantsSeat()) {
            roster.set(party().with(
                            wantsSeat
                                    ? entered(member.with(Member.Standing.QUEUED), false)
                                    : member.with(Member.Standing.SITTING_OUT)));
        }
    }

    private void playAtTable(Actor actor, Member member, boolean atTable) {
        boolean byOwnPhone = actor instanceof Actor.Phone;
        if (member.phone() == Member.Phone.NONE) {
            throw new Refusal(TableRefusal.NOT_FROM_HERE);
        }
        if (member.connected() && !byOwnPhone) {
            throw new Refusal(TableRefusal.PHONE_CONNECTED, member.player().called());
        }
        Member.Phone back = byOwnPhone ? Member.Phone.CONNECTED : Member.Phone.AWAY;
        roster.set(party().with(member.with(atTable ? Member.Phone.AT_TABLE : back)));
    }

    /** A seat that is played at the table stays there until its phone asks for it, and so learns what happened. */
    private void notePresence(Member member, boolean connected) {
        if (member.phone() != Member.Phone.AT_TABLE) {
            roster.replace(party().with(member.with(connected ? Member.Phone.CONNECTED : Member.Phone.AWAY)));
        }
    }

    private Member member(PlayerId id) {
        return party().find(id).orElseThrow(() -> new Refusal(TableRefusal.NOT_IN_PARTY));
    }
}

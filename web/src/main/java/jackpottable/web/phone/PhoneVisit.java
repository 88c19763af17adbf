package jackpottable.web.phone;

import com.fasterxml.jackson.databind.JsonNode;
import jackpottable.controller.game.Action;
import jackpottable.controller.game.GameRefusal;
import jackpottable.controller.game.PlayerId;
import jackpottable.controller.owner.WebAccess;
import jackpottable.controller.party.Member;
import jackpottable.controller.table.Actor;
import jackpottable.controller.table.Command;
import jackpottable.controller.table.MatchView;
import jackpottable.controller.table.PartyCommand;
import jackpottable.controller.table.Snapshot;
import jackpottable.controller.table.TableControl;
import jackpottable.controller.table.TableRefusal;
import jackpottable.controller.text.Refusal;
import jackpottable.web.page.Call;
import jackpottable.web.page.Client;
import jackpottable.web.page.PageContext;
import jackpottable.web.page.Update;
import jackpottable.web.page.Visit;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;

/** One open page on a phone. It only passes calls on: what a phone may do and see is for the table to say. */
final class PhoneVisit implements Visit {
    private final PageContext context;
    private final PhoneDesk desk;
    private final Client client;
    private String token = "";
    private Optional<PlayerId> player = Optional.empty();
    private TableControl table;

    PhoneVisit(PageContext context, PhoneDesk desk, Client client) {
        this.context = context;
        this.desk = desk;
        this.client = client;
        this.table = context.table().as(Actor.SPECTATOR);
    }

    Optional<PlayerId> player() {
        return player;
    }

    /** Looks up whose the token is now. */
    void identify() {
        player = context.keys().guestOf(token);
        table = context.table().as(player.<Actor>map(Actor.Phone::new).orElse(Actor.SPECTATOR));
    }

    @Override
    public void receive(Call call) {
        switch (call.type(PhoneCall.class)) {
            case HELLO -> {
                present(call.body(PhoneCall.Hello.class).token());
                call.done();
            }
            case JOIN -> requestSeat(call, request -> new PartyCommand.Join(request.name()));
            case CLAIM -> requestSeat(call, this::claim);
            case GO_HOME -> table.ask(new PartyCommand.Remove(joined()), call::settle);
            case WANT_SEAT -> table.ask(new PartyCommand.Queue(joined(), true), call::settle);
            case JOIN_GAME -> table.ask(new PartyCommand.JoinNow(ownName()), call::settle);
            case SIT_OUT -> table.ask(new PartyCommand.Queue(joined(), false), call::settle);
            case TAKE_SEAT_BACK -> table.ask(new PartyCommand.PlayAtTable(joined(), false), call::settle);
            case ROLL -> act(call, _ -> Action.ROLL);
            case UNDO -> act(call, _ -> Action.UNDO);
            case MOVE -> act(call, stamped -> context.games().of(match()).action(stamped.move()));
            case ADVISE -> advise(call);
            case RESUME -> table.ask(Command.Simple.RESUME, call::settle);
            case START -> table.ask(hostChoices().start(call.body(HostChoices.ChosenGame.class)), call::settle);
            case REMATCH -> table.ask(Command.Simple.REMATCH, call::settle);
        }
    }

    @Override
    public void describe(Update update) {
        Snapshot snapshot = table.snapshot();
        Optional<Member> member = member(snapshot);
        OptionalInt seat = seat(snapshot);
        update.put(
                "you",
                new You(
                        member.map(present -> present.player().name()),
                        seat,
                        desk.isClaiming(token, snapshot),
                        desk.denialOf(token).map(reason -> reason.in(client.language())),
                        context.hasScreen()));
        update.put(
                "hand",
                snapshot.match()
                        .filter(_ -> seat.isPresent())
                        .flatMap(match -> context.games().of(match).hand(match, seat.getAsInt())));
        update.put("record", member.map(present -> OwnRecord.of(snapshot.records(), present.id())));
        boolean host = member.isPresent() && snapshot.party().host().equals(player);
        update.put("offers", host ? hostChoices().offers() : List.of());
    }

    @Override
    public WebAccess.Visitor visitor() {
        Snapshot snapshot = table.snapshot();
        Optional<String> name = member(snapshot)
                .map(member -> member.player().called().in(snapshot.house().language()));
        return new WebAccess.Visitor(
                name.isPresent() ? WebAccess.Visitor.Role.GUEST : WebAccess.Visitor.Role.SPECTATOR,
                name,
                client.address().getHostAddress());
    }

    @Override
    public void end() {
        desk.leave(this);
    }

    private void present(String presented) {
        token = presented;
        desk.arrive(this);
    }

    private void requestSeat(Call call, Function<PhoneCall.SeatRequest, PartyCommand> asCommand) {
        PhoneCall.SeatRequest request = call.body(PhoneCall.SeatRequest.class);
        if (member(table.snapshot()).isPresent()
                || context.keys().guestOf(request.token()).isPresent()) {
            throw new Refusal(PhoneText.ALREADY_JOINED);
        }
        context.keys().checkJoinCode(request.code(), client.address());
        PartyCommand command = asCommand.apply(request);
        present(request.token());
        desk.request(token, command, call);
    }

    private PartyCommand claim(PhoneCall.SeatRequest request) {
        Member member = table.snapshot()
                .party()
                .named(request.seat())
                .orElseThrow(() -> new Refusal(TableRefusal.NOT_IN_PARTY));
        if (desk.isConnected(member.id())) {
            throw new Refusal(TableRefusal.PHONE_CONNECTED, member.player().called());
        }
        return new PartyCommand.Claim(member.id(), request.name());
    }

    private void act(Call call, Function<PhoneCall.Stamped, Action> action) {
        PhoneCall.Stamped stamped = call.body(PhoneCall.Stamped.class);
        table.ask(new Command.Act(stamped.stamp(), action.apply(stamped)), call::settle);
    }

    private void advise(Call call) {
        Snapshot snapshot = table.snapshot();
        int seat = seat(snapshot).orElseThrow(() -> new Refusal(TableRefusal.NOT_SEATED));
        MatchView match = snapshot.match().orElseThrow();
        call.answer(context.games().of(match).advise(match, seat, call.body(JsonNode.class)));
    }

    private HostChoices hostChoices() {
        return new HostChoices(table.games(), context.games(), table.snapshot());
    }

    private PlayerId joined() {
        return player.orElseThrow(() -> new Refusal(TableRefusal.JOIN_FIRST));
    }

    private String ownName() {
        return member(table.snapshot())
                .orElseThrow(() -> new Refusal(TableRefusal.JOIN_FIRST))
                .player()
                .name();
    }

    private MatchView match() {
        return table.snapshot().match().orElseThrow(() -> new Refusal(GameRefusal.NO_GAME));
    }

    private Optional<Member> member(Snapshot snapshot) {
        return player.flatMap(snapshot.party()::find).filter(member -> member.phone() != Member.Phone.NONE);
    }

    private OptionalInt seat(Snapshot snapshot) {
        return member(snapshot)
                .flatMap(member -> snapshot.match().map(match -> seatIn(match, member)))
                .orElse(OptionalInt.empty());
    }

    private static OptionalInt seatIn(MatchView match, Member member) {
        OptionalInt seat = match.setup().seatOf(member.id());
        return seat.isPresent() && match.left().contains(seat.getAsInt()) ? OptionalInt.empty() : seat;
    }
}

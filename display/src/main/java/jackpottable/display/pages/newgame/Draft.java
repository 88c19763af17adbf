package jackpottable.display.pages.newgame;

import static jackpottable.display.widgets.ScreenWords.say;

import jackpottable.controller.game.BotNames;
import jackpottable.controller.game.Game;
import jackpottable.controller.game.GuestName;
import jackpottable.controller.game.Options;
import jackpottable.controller.game.Player;
import jackpottable.controller.game.PlayerId;
import jackpottable.controller.game.Seating;
import jackpottable.controller.game.Setup;
import jackpottable.controller.game.TypicalLength;
import jackpottable.controller.party.Party;
import jackpottable.controller.party.tournament.Tournament;
import jackpottable.controller.shows.lights.PlayerColour;
import jackpottable.controller.storage.history.Records;
import jackpottable.controller.table.Command;
import jackpottable.controller.table.MatchView;
import jackpottable.controller.table.NameRules;
import jackpottable.controller.text.Names;
import jackpottable.controller.text.Refusal;
import jackpottable.display.game.GameScreens;
import jackpottable.display.game.OptionsDraft;
import jackpottable.display.widgets.Box;
import jackpottable.display.widgets.Confirm;
import jackpottable.display.widgets.Formats;
import jackpottable.display.widgets.Host;
import jackpottable.display.widgets.Sheet;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.IntStream;

/** A game while it is being set up. A change that would seat two players of one name is refused, and changes nothing. */
final class Draft<O extends Options> {
    private final GameScreens<O> screens;
    private final Game<O, ?> game;
    private final Host host;
    private final Set<PlayerId> welcomed = new HashSet<>();
    private final Map<HeatKind, Duration> heatTimes = new HashMap<>();
    private List<Player> players;
    private O options;
    private int games = 1;
    /** Present for a tournament. */
    private OptionalInt heatSize = OptionalInt.empty();

    private boolean started;

    private record HeatKind(Options options, int seats) {}

    private Draft(GameScreens<O> screens, Host host, List<Player> players, O options) {
        this.screens = screens;
        this.game = screens.rules(host);
        this.host = host;
        this.players = players;
        this.options = options;
    }

    /** That many unnamed people, and bots if they are too few. */
    static <O extends Options> Draft<O> quick(GameScreens<O> game, Host host, int people) {
        Draft<O> draft = new Draft<>(
                game, host, IntStream.range(0, people).mapToObj(Player::guest).toList(), game.houseRules(host));
        draft.fillUp();
        return draft;
    }

    static <O extends Options> Optional<Draft<O>> last(GameScreens<O> game, Host host) {
        return host.snapshot().preferences().lastSetup(game.id()).map(setup -> {
            O again = game.rules(host).rematch(game.optionsType().cast(setup.options()));
            return new Draft<>(game, host, setup.players(), again);
        });
    }

    /** Everyone who wants a seat, if anyone is waiting or came by phone. */
    static <O extends Options> Optional<Draft<O>> party(GameScreens<O> game, Host host) {
        Party party = host.snapshot().party();
        if (party.queue().isEmpty()
                && party.members().stream().noneMatch(member -> member.wantsSeat() && party.hasPhone(member.id()))) {
            return Optional.empty();
        }
        Draft<O> draft = new Draft<>(game, host, List.of(), game.houseRules(host));
        draft.welcomeAll(party.wantingSeats());
        draft.fillUp();
        return Optional.of(draft);
    }

    private void fillUp() {
        while (players.size() < seating().least()) {
            add(
                    seating().bots().isEmpty()
                            ? Player.Kind.GUEST
                            : seating().bots().getFirst());
        }
    }

    /** Seats each of them once, while there is room: whoever is then taken off again stays off. */
    void welcomeAll(List<Player> waiting) {
        for (Player player : waiting) {
            if (!full() && welcomed.add(player.id()) && seatOf(player.name()).isEmpty()) {
                boolean colourTaken = players.stream().anyMatch(other -> other.colour() == player.colour());
                seat(
                        players.size(),
                        colourTaken && player.kind() == Player.Kind.PERSON ? player.with(freeColour()) : player);
            }
        }
    }

    List<Player> players() {
        return players;
    }

    Seating seating() {
        Seating seating = game.seating(options);
        return heatSize.isPresent()
                ? new Seating(Tournament.MIN_PLAYERS, Tournament.MAX_PLAYERS, seating.bots())
                : seating;
    }

    /** A tournament for those who are waiting, or for nobody yet. */
    static <O extends Options> Draft<O> tournament(GameScreens<O> game, Host host) {
        Draft<O> draft = new Draft<>(game, host, List.of(), game.houseRules(host));
        draft.playHeatsOf(Tournament.USUAL_HEAT);
        draft.welcomeAll(host.snapshot().party().wantingSeats().stream()
                .filter(player -> player.kind() == Player.Kind.PERSON)
                .toList());
        return draft;
    }

    OptionalInt heatSize() {
        return heatSize;
    }

    int largestHeat() {
        return game.seating(options).most();
    }

    void playHeatsOf(int size) {
        heatSize = OptionalInt.of(size);
    }

    /** How long a heat of that many should take under these rules. */
    Duration heatTime(int seats, Records records) {
        return heatTimes.computeIfAbsent(
                new HeatKind(options, seats),
                _ -> TypicalLength.of(
                                game,
                                options,
                                seats,
                                Optional.ofNullable(records.turnTimes().get(game.id())))
                        .plus(Tournament.CHANGEOVER));
    }

    boolean full() {
        return players.size() >= seating().most();
    }

    boolean started() {
        return started;
    }

    int games() {
        return games;
    }

    void playSeriesOf(int count) {
        games = count;
    }

    O options() {
        return options;
    }

    Draft<O> under(O rules) {
        options = rules;
        return this;
    }

    String summary() {
        return screens.summary(options);
    }

    void drawOptions(Sheet sheet, Box box) {
        // Who meets whom in a tournament is not known yet.
        List<Player> atOneGame = heatSize.isPresent() ? List.of() : players;
        screens.options(sheet, box, new OptionsDraft<>(options, atOneGame, changed -> options = changed));
    }

    /** Seats an unnamed person or a bot, in the colour that fewest have. */
    void add(Player.Kind kind) {
        seat(players.size(), unnamed(freeColour(), kind, players.size()));
    }

    /** A regular takes the first unnamed person's seat, or else a new one. */
    void welcome(String name) {
        for (int seat = 0; seat < players.size(); seat++) {
            if (players.get(seat).kind() == Player.Kind.GUEST) {
                rename(seat, name);
                return;
            }
        }
        addNamed(name);
    }

    void addNamed(String name) {
        if (name.isBlank()) {
            add(Player.Kind.GUEST);
        } else {
            seat(players.size(), person(name, players.size(), freeColour()));
        }
    }

    OptionalInt seatOf(String name) {
        return IntStream.range(0, players.size())
                .filter(seat -> Names.same(players.get(seat).name(), name))
                .findFirst();
    }

    /** With no name, the player goes by their colour again. */
    void rename(int seat, String name) {
        Player player = players.get(seat);
        if (name.isBlank()) {
            seat(seat, unnamed(player.colour(), player.bot() ? player.kind() : Player.Kind.GUEST, seat));
        } else if (player.bot()) {
            names().check(name);
            seat(seat, names().identified(new Player(name, player.colour(), player.kind())));
        } else if (!name.equals(player.name()) || player.kind() == Player.Kind.GUEST) {
            seat(seat, person(name, seat, player.colour()));
        }
    }

    /** While there are colours enough, whoever had that one gets this player's in exchange. */
    void recolour(int seat, PlayerColour colour) {
        PlayerColour old = players.get(seat).colour();
        OptionalInt holder = IntStream.range(0, players.size())
                .filter(other -> other != seat && players.get(other).colour() == colour)
                .findFirst();
        paint(seat, colour);
        if (holder.isPresent() && players.size() <= PlayerColour.values().length) {
            paint(holder.getAsInt(), old);
            paint(seat, colour);
        }
    }

    /** {@code kind} is a bot's level, or anything else for a person. */
    void become(int seat, Player.Kind kind) {
        Player player = players.get(seat);
        Player changed = unnamed(player.colour(), kind, seat);
        if (player.bot() || changed.bot()) {
            seat(seat, player.bot() && changed.bot() ? new Player(player.name(), player.colour(), kind) : changed);
        }
    }

    void remove(int seat) {
        List<Player> changed = new ArrayList<>(players);
        changed.remove(seat);
        reseat(changed);
    }

    void move(int from, int to) {
        List<Player> changed = new ArrayList<>(players);
        changed.add(to, changed.remove(from));
        reseat(changed);
    }

    /** Asks first if that would cost somebody their paused game. */
    void start(Host host) {
        Setup setup = new Setup(game.id(), players, options);
        heatSize.ifPresent(size -> Tournament.check(players.size(), size, largestHeat()));
        Command start = heatSize.isPresent()
                ? new Command.StartTournament(setup, heatSize.getAsInt())
                : new Command.Start(setup, games);
        Optional<MatchView> parked = host.snapshot().match();
        Runnable go = () -> {
            started = true;
            host.send(start);
        };
        if (parked.isEmpty()) {
            go.run();
            return;
        }
        host.open(new Confirm(
                say(SetupText.ABANDON),
                parked.get().tournament().isPresent()
                        ? say(SetupText.ABANDON_TOURNAMENT_WHY)
                        : say(SetupText.ABANDON_WHY, Formats.names(parked.get().players(), 3)),
                say(SetupText.ABANDON_YES),
                go));
    }

    private void paint(int seat, PlayerColour colour) {
        Player player = players.get(seat);
        seat(seat, player.kind() == Player.Kind.GUEST ? unnamed(colour, player.kind(), seat) : player.with(colour));
    }

    private void seat(int seat, Player player) {
        List<Player> changed = new ArrayList<>(players);
        if (seat < players.size()) {
            changed.set(seat, player);
        } else if (full()) {
            throw new Refusal(SetupText.TABLE_FULL, seating().most());
        } else {
            changed.add(player);
        }
        players = new Setup(game.id(), changed, options).withDistinctNames().players();
    }

    private void reseat(List<Player> changed) {
        List<Player> before = players;
        players = List.copyOf(changed);
        options = game.reseated(
                options, old -> old < before.size() ? seatOf(before.get(old).name()) : OptionalInt.empty());
    }

    /** A regular has their own colour, unless another seat has it. */
    private Player person(String name, int seat, PlayerColour otherwise) {
        names().check(name);
        List<Player> others = IntStream.range(0, players.size())
                .filter(other -> other != seat)
                .mapToObj(players::get)
                .toList();
        return names().person(name, others, otherwise);
    }

    private NameRules names() {
        return NameRules.of(host.snapshot());
    }

    private PlayerColour freeColour() {
        return PlayerColour.rarestAmong(players.stream().map(Player::colour).toList());
    }

    /** A bot's name; or for a person "Red", with the lowest number after it that no other seat has. */
    private Player unnamed(PlayerColour colour, Player.Kind kind, int seat) {
        if (kind.bot()) {
            return new Player(BotNames.firstFree(name -> seatOf(name).orElse(seat) != seat), colour, kind);
        }
        int number = 1;
        while (seatOf(new GuestName(colour, number).stored()).orElse(seat) != seat) {
            number++;
        }
        return new Player(new GuestName(colour, number).stored(), colour, kind);
    }
}

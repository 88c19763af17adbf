package jackpottable.controller.storage;

import jackpottable.controller.devices.Outputs;
import jackpottable.controller.devices.Picture;
import jackpottable.controller.devices.playback.ShowPlayer;
import jackpottable.controller.faults.Fault;
import jackpottable.controller.faults.Faults;
import jackpottable.controller.game.Action;
import jackpottable.controller.game.Chance;
import jackpottable.controller.game.Games;
import jackpottable.controller.game.Player;
import jackpottable.controller.game.Setup;
import jackpottable.controller.games.jackpot.JackpotGame;
import jackpottable.controller.games.jackpot.JackpotOptions;
import jackpottable.controller.games.jackpot.JackpotView;
import jackpottable.controller.games.jackpot.rules.Board;
import jackpottable.controller.games.jackpot.rules.Ending;
import jackpottable.controller.house.House;
import jackpottable.controller.house.WallClock;
import jackpottable.controller.shows.lights.PlayerColour;
import jackpottable.controller.shows.sound.Tune;
import jackpottable.controller.storage.files.Disk;
import jackpottable.controller.storage.history.FinishedGame;
import jackpottable.controller.storage.history.HistoryFile;
import jackpottable.controller.storage.history.Records;
import jackpottable.controller.table.Actor;
import jackpottable.controller.table.Command;
import jackpottable.controller.table.MatchView;
import jackpottable.controller.table.OwnerCommand;
import jackpottable.controller.table.Table;
import jackpottable.controller.table.TableContext;
import jackpottable.controller.text.Language;
import jackpottable.hal.config.ButtonId;
import jackpottable.hal.time.Lane;
import jackpottable.hal.time.VirtualTime;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/** The table and its data folder, in virtual time, with a calendar that a test can set. */
public final class TableOnDisk implements WallClock {
    public static final Games GAMES = new Games(List.of(new JackpotGame(JackpotOptions.DEFAULT)));
    public static final House HOUSE = new House(
            "The Anchor",
            Language.ENGLISH,
            Optional.of(ZoneId.of("Europe/Dublin")),
            House.DEFAULT.style(),
            House.DEFAULT.sound(),
            House.DEFAULT.play(),
            House.DEFAULT.phones());

    public final VirtualTime time = new VirtualTime();
    public final Faults faults = new Faults();
    public final DataFolder archive;
    public final Table table;

    private final Chance chance = new Chance(new SplittableRandom(1));
    private Instant poweredOn = Instant.parse("2026-03-06T20:00:00Z");
    private boolean trusted = true;

    public TableOnDisk(Disk disk) {
        this(disk, GAMES, HOUSE);
    }

    public TableOnDisk(Disk disk, Games games, House fileHouse) {
        archive = DataFolder.open(disk, games, fileHouse, this, time, faults);
        Lane lane = time.openLane("table");
        ShowPlayer stage = new ShowPlayer(new Dark(), lane, this, false, fileHouse);
        table = Table.open(new TableContext(
                games,
                lane,
                time.openLane("bots"),
                archive,
                faults,
                chance,
                stage,
                fileHouse,
                true,
                Set.of(ButtonId.ROLL, ButtonId.START),
                Duration.ofHours(1)));
        time.runDue();
    }

    /** A name that starts with {@code bot:} or {@code guest:} is of that kind. */
    public static Setup setup(JackpotOptions options, String... names) {
        List<Player> players = new ArrayList<>();
        for (String name : names) {
            Player.Kind kind = switch (name.split(":", -1)[0]) {
                case "bot" -> Player.Kind.EASY_BOT;
                case "guest" -> Player.Kind.GUEST;
                default -> Player.Kind.PERSON;
            };
            players.add(new Player(name.substring(name.indexOf(':') + 1), PlayerColour.forSeat(players.size()), kind));
        }
        return new Setup(JackpotGame.ID, players, options);
    }

    public void start(int chips, String... names) {
        send(new Command.Start(setup(JackpotOptions.of(chips, Ending.FIRST_OUT, Set.of()), names), 1));
    }

    /** A game of one roll, which the first player loses to the second. */
    public void playShortGame(String loser, String winner) {
        start(1, loser, winner);
        roll(3, 4);
    }

    public void roll(int first, int second) {
        chance.queueFaces(List.of(first, second));
        roll();
    }

    public void roll() {
        act(Action.ROLL);
    }

    /** Returns once the result shows. */
    public void act(Action action) {
        send(new Command.Act(match().stamp(), action));
        while (match().suspenseSince().isPresent()) {
            time.advanceTo(time.nextDue());
        }
    }

    public void send(Command command) {
        table.as(command instanceof OwnerCommand ? Actor.OWNER : Actor.SCRIPT).send(command, refusal -> {
            throw new AssertionError(refusal);
        });
        time.runDue();
    }

    public MatchView match() {
        return table.as(Actor.SCRIPT).snapshot().match().orElseThrow();
    }

    /** The game of Jackpot that the players can see. */
    public record Shown(Board board, List<Integer> purses, int turn, int rolls, boolean isOver) {}

    public Optional<Shown> shown() {
        return table.as(Actor.SCRIPT)
                .snapshot()
                .match()
                .map(match -> ((JackpotView) match.view()).game())
                .map(game -> new Shown(
                        game.board(),
                        IntStream.range(0, game.seats()).mapToObj(game::chips).toList(),
                        game.turn(),
                        game.rolls(),
                        game.isOver()));
    }

    public Records records() {
        time.runDue();
        return archive.records();
    }

    public List<String> messages(Fault.Part part) {
        return faults.current().stream()
                .filter(fault -> fault.part() == part)
                .map(fault -> fault.message().text())
                .toList();
    }

    public void setDate(String instant) {
        poweredOn = Instant.parse(instant).minusNanos(time.now());
        trusted = true;
    }

    public void forgetDate() {
        trusted = false;
    }

    @Override
    public Instant now() {
        return poweredOn.plusNanos(time.now());
    }

    @Override
    public boolean trusted() {
        return trusted;
    }

    public static List<FinishedGame> history(Disk disk) {
        List<FinishedGame> games = new ArrayList<>();
        HistoryFile.readGames(disk, games::add);
        return games;
    }

    private static final class Dark implements Outputs {
        @Override
        public void light(Picture picture, int brightness) {}

        @Override
        public void sound(Tune tune, House.Sound settings) {}

        @Override
        public void lightButtons(Set<ButtonId> lit) {}
    }
}

package jackpottable.controller.storage.journal;

import com.fasterxml.jackson.databind.node.ObjectNode;
import jackpottable.controller.faults.Fault;
import jackpottable.controller.faults.Faults;
import jackpottable.controller.game.Game;
import jackpottable.controller.game.Games;
import jackpottable.controller.storage.files.Disk;
import jackpottable.controller.storage.files.DiskTrouble;
import jackpottable.controller.storage.files.Format;
import jackpottable.controller.storage.files.GuardedDisk;
import jackpottable.controller.storage.files.Json;
import jackpottable.controller.storage.files.Migration;
import jackpottable.controller.storage.files.SetAside;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.BooleanSupplier;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/** The newest game, move by move. Only {@link #save} touches the disk once it is open, and it has a lane of its own. */
public final class Journal {
    public static final String FILE = "journal/game.journal";
    public static final Format FORMAT = new Format(
                    "jackpot-journal",
                    2,
                    Migration.to(2).edit((entry, _) -> nameSeries(entry)),
                    Migration.to(2).where("entry", "began").at("series").add("resting", List.of()))
            .holding("setup", StoredSetup.MIGRATIONS);

    private final GuardedDisk disk;
    private final SetAside setAside;
    private final Faults.Indicator givenUp;
    private final Faults.Indicator unreadable;
    private volatile List<Entry> recovered = List.of();
    private volatile @Nullable GameLog log;

    /** Reads the file, and changes nothing. */
    public Journal(Disk disk, Games games, Faults faults) {
        this.disk = new GuardedDisk(disk, FILE);
        this.setAside = new SetAside(this.disk, FILE, faults);
        this.givenUp = faults.indicator(Fault.Part.DISK);
        this.unreadable = faults.indicator(Fault.Part.DATA);
        try {
            recover(games);
        } catch (IOException problem) {
            this.disk.disown();
            unreadable.raise(JournalText.UNREADABLE.with(DiskTrouble.explain(disk, problem)));
        }
    }

    private void recover(Games games) throws IOException {
        disk.adopt();
        Recovery recovery = Recovery.of(disk, games);
        log = recovery.log(disk);
        recovered = recovery.entries();
        switch (recovery.condition()) {
            case INTACT -> {}
            case TORN -> setAside.copyQuietly(recovery.length());
            case DAMAGED_END -> setAside.copy(JournalText.DAMAGED_END.with());
            case DAMAGED -> setAside.move(JournalText.DAMAGED.with());
        }
    }

    /** Loads what storing these games' moves needs, so that the first roll does not wait for it. */
    public static void warm(Games games) {
        Json.warm(StoredEntry.class);
        for (Game<?, ?> game : games.all()) {
            Json.warm(game.optionsType());
            Json.warm(game.moveType());
        }
    }

    /** Empty again once another game has begun. */
    public List<Entry> recovered() {
        return recovered;
    }

    public void setAside(String reason) {
        setAside.move(JournalText.REFUSED.with(reason));
        recovered = List.of();
        log = null;
    }

    public void add(Entry entry, Runnable whenSynced) {
        GameLog current = log;
        if (entry instanceof Entry.Began) {
            begin(current, entry, whenSynced);
        } else if (!Objects.requireNonNull(current, "no game has begun").add(entry, whenSynced)) {
            givenUp.raise(JournalText.GIVEN_UP.with(GameLog.MAX_UNSAVED));
        }
    }

    private void begin(@Nullable GameLog before, Entry began, Runnable whenSynced) {
        // An id only has to differ from its neighbours', and seeding a SecureRandom could hold up the table.
        RandomGenerator random = ThreadLocalRandom.current();
        GameLog next = new GameLog(new UUID(random.nextLong(), random.nextLong()), new JournalFile(disk));
        next.add(began, whenSynced);
        log = next;
        recovered = List.of();
        givenUp.clear();
        if (before != null) {
            before.discard();
        }
    }

    /** The game that was found at start-up, unless it had been abandoned. */
    public Optional<UUID> recoveredGame() {
        return Optional.ofNullable(log).filter(found -> !found.done()).map(GameLog::id);
    }

    /** The newest game is over. */
    public void end() {
        Objects.requireNonNull(log, "no game has begun").end();
    }

    /** Whether the newest game would come back with every move. */
    public boolean caughtUp() {
        GameLog current = log;
        return current == null || (current.caughtUp() && current.file().onDisk()) || current.done();
    }

    /** Tells the newest game from any other, across restarts. */
    public UUID gameId() {
        return Objects.requireNonNull(log, "no game has begun").id();
    }

    /** How much of the newest game's clock ran while nobody was playing. */
    public Duration idle() {
        return Objects.requireNonNull(log, "no game has begun").idle();
    }

    /**
     * Writes what is unsaved, and the whole game again if its file has gone. A new game takes the last one's place on
     * disk only once {@code lastGameIsSafe}.
     */
    public void save(BooleanSupplier lastGameIsSafe) throws IOException {
        GameLog current = log;
        setAside.carryOut();
        if (current == null || (disk.changed() && !makeWayFor(current))) {
            return;
        }
        if (!current.file().onDisk() && !current.file().canBeWrittenAgain()) {
            givenUp.raise(JournalText.TOO_LONG.with());
            current.discard();
        } else if (current.file().onDisk() || lastGameIsSafe.getAsBoolean()) {
            current.save();
        }
    }

    /** False if another journal has turned up, and may stay because this game needs the place no more. */
    private boolean makeWayFor(GameLog game) throws IOException {
        game.file().lost();
        FORMAT.refuseNewer(disk, FILE);
        if (disk.exists(FILE) && !game.file().covers()) {
            if (game.done()) {
                return false;
            }
            setAside.displace();
            unreadable.clear();
        }
        disk.adopt();
        return true;
    }

    /** A series of version 1 has no id, and takes that of the game that it has reached. */
    private static void nameSeries(ObjectNode entry) {
        if (entry.get("series") instanceof ObjectNode series) {
            series.set("id", entry.get("id"));
        }
    }
}

package jackpottable.controller.storage.journal;

import jackpottable.controller.game.Game;
import jackpottable.controller.game.Games;
import jackpottable.controller.storage.files.Disk;
import jackpottable.controller.storage.files.GuardedDisk;
import jackpottable.controller.storage.files.Line;
import jackpottable.controller.storage.files.StoredLines;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Reads the journal at start-up, and tells an interrupted write from damage. */
final class Recovery {
    /** No move's line is longer. */
    private static final int LONGEST_WRITE_BYTES = 200;

    enum Condition {
        INTACT,
        /** Torn in a last write, whose move nobody saw. */
        TORN,
        /** The end is unreadable, and all before it is valid. */
        DAMAGED_END,
        /** Moves are known to be missing, so no position from it would be true. */
        DAMAGED
    }

    private final Games games;
    private final List<Entry> entries = new ArrayList<>();
    private @Nullable Game<?, ?> game;
    private @Nullable UUID id;
    private long length;
    private Condition condition = Condition.INTACT;

    private Recovery(Games games) {
        this.games = games;
    }

    static Recovery of(Disk disk, Games games) throws IOException {
        Recovery recovery = new Recovery(games);
        if (disk.exists(Journal.FILE)) {
            try (StoredLines lines = new StoredLines(disk, Journal.FILE, 0)) {
                recovery.condition = recovery.read(lines);
            }
        }
        return recovery;
    }

    /** How many bytes are valid. */
    long length() {
        return length;
    }

    Condition condition() {
        return condition;
    }

    List<Entry> entries() {
        return condition == Condition.DAMAGED ? List.of() : List.copyOf(entries);
    }

    /** The game to carry on writing, if there is one. */
    @Nullable
    GameLog log(GuardedDisk disk) throws IOException {
        return id == null || condition == Condition.DAMAGED
                ? null
                : GameLog.resumed(id, entries, JournalFile.found(disk, length));
    }

    private Condition read(StoredLines lines) throws IOException {
        Line line = lines.next();
        if (line != null && Journal.FORMAT.startsWith(line)) {
            line = lines.next();
            while (line != null
                    && Journal.FORMAT
                            .read(line, StoredEntry.class)
                            .filter(this::take)
                            .isPresent()) {
                length = line.end();
                line = lines.next();
            }
        }
        if (entries.isEmpty()) {
            // A journal is put in place together with its first entry, so no torn write leaves it without one.
            return Condition.DAMAGED;
        }
        return line == null ? Condition.INTACT : judge(line, lines);
    }

    private boolean take(StoredEntry stored) {
        if (game != null) {
            Optional<Entry> entry = stored.n() == entries.size() ? stored.within(game) : Optional.empty();
            entry.ifPresent(entries::add);
            return entry.isPresent();
        }
        if (stored instanceof StoredEntry.Began first) {
            first.resolve(games).ifPresent(began -> {
                entries.add(began);
                game = games.get(began.setup().game());
                id = first.id();
            });
        }
        return game != null;
    }

    private Condition judge(Line firstBad, StoredLines rest) throws IOException {
        boolean torn = firstBad.torn(LONGEST_WRITE_BYTES);
        for (Line line = firstBad; line != null; line = rest.next()) {
            if (line.valid()) {
                return Condition.DAMAGED;
            }
            torn &= line.start() == firstBad.start();
        }
        return torn ? Condition.TORN : Condition.DAMAGED_END;
    }
}

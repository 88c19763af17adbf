package jackpottable.controller.storage.history;

import jackpottable.controller.storage.files.Disk;
import jackpottable.controller.storage.files.Line;
import jackpottable.controller.storage.files.StoredLines;
import java.io.IOException;
import java.util.Optional;

/** One pass over history, to its end. It skips damaged lines and repeated games, and only reads. */
final class HistoryReader {
    /** Longer than the line of a game for six. */
    private static final int LONGEST_WRITE_BYTES = 1024;

    /**
     * @param end after the last line that is not torn
     * @param lineOpen whether that line is damaged, and lacks its line feed
     * @param ruined whether there is a file, and not one line of it is valid
     */
    record Findings(Bookmark end, int damagedLines, boolean torn, boolean lineOpen, boolean ruined) {}

    private final HistoryFile.Reader<HistoryEvent> reader;
    private final RecentGameIds seen = new RecentGameIds();
    private Bookmark place = Bookmark.START;
    private int damagedLines;
    private boolean anyValid;

    HistoryReader(HistoryFile.Reader<HistoryEvent> reader) {
        this.reader = reader;
    }

    /** Unless it {@code mayBeTorn}, an unfinished last line is somebody else's, and counts as damage. */
    Findings read(Disk disk, Bookmark start, boolean mayBeTorn) throws IOException {
        place = start;
        anyValid = start.end() > 0;
        boolean torn = false;
        boolean lineOpen = false;
        try (StoredLines lines = new StoredLines(disk, HistoryFile.FILE, start.end())) {
            for (Line line = lines.next(); line != null; ) {
                // A running table may add to a line that is unfinished now, so nothing is read after one.
                Line next = line.complete() ? lines.next() : null;
                torn = mayBeTorn && next == null && line.torn(LONGEST_WRITE_BYTES);
                if (!torn) {
                    take(line);
                    lineOpen = !line.complete();
                }
                line = next;
            }
        }
        return new Findings(place, damagedLines, torn, lineOpen, !anyValid && disk.exists(HistoryFile.FILE));
    }

    /** From the start, and silent about damage. */
    void readUpTo(Disk disk, Bookmark end) throws IOException {
        try (StoredLines lines = new StoredLines(disk, HistoryFile.FILE, 0)) {
            for (Line line = lines.next(); line != null && line.end() <= end.end(); line = lines.next()) {
                take(line);
            }
        }
    }

    /** False for a game that has been met already. */
    boolean isNew(FinishedGame game) {
        return seen.add(game.id());
    }

    private void take(Line line) throws IOException {
        Optional<HistoryEvent> event = HistoryFile.FORMAT.read(line, HistoryEvent.class);
        if (event.isPresent() || HistoryFile.FORMAT.startsWith(line)) {
            anyValid = true;
        } else {
            damagedLines++;
        }
        if (event.isPresent() && !(event.get() instanceof FinishedGame game && !isNew(game))) {
            reader.accept(event.get());
            place = place.after(event.get(), line.end());
        } else {
            place = place.afterLine(line.end());
        }
    }
}

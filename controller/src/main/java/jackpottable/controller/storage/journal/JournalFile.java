package jackpottable.controller.storage.journal;

import jackpottable.controller.storage.files.GuardedDisk;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One game's lines in the journal. They are also kept in memory, so that a lost file can be written again whole. */
final class JournalFile {
    /** Some 35,000 moves. */
    static final int MAX_REMEMBERED_BYTES = 4 << 20;

    private static final byte[] HEADER = Journal.FORMAT.encode(List.of());

    private final GuardedDisk disk;
    /** As the file has it, which may be as an older version wrote it. */
    private byte[] header = HEADER;
    /** The lines after the first; null once they are too many. */
    private @Nullable ByteArrayOutputStream remembered = new ByteArrayOutputStream();
    /** Zero while the file is not this game's. */
    private long length;

    private boolean inDoubt;

    JournalFile(GuardedDisk disk) {
        this.disk = disk;
    }

    /** A file that is valid for that many bytes. */
    static JournalFile found(GuardedDisk disk, long length) throws IOException {
        JournalFile file = new JournalFile(disk);
        try (InputStream lines = disk.read(Journal.FILE, 0)) {
            file.header = lines.readNBytes(HEADER.length);
            file.remember(lines.readNBytes((int) Math.min(length - HEADER.length, MAX_REMEMBERED_BYTES + 1)));
        }
        file.length = length;

        // A killed process may have written what it never synced.
        file.inDoubt = true;
        return file;
    }

    boolean onDisk() {
        return length > 0;
    }

    boolean canBeWrittenAgain() {
        return remembered != null;
    }

    /** Whether the file now holds only these lines, or the first of them, so that nothing is lost by replacing it. */
    boolean covers() throws IOException {
        if (remembered == null || disk.size(Journal.FILE) > header.length + remembered.size()) {
            return false;
        }
        try (InputStream file = disk.read(Journal.FILE, 0)) {
            byte[] found = file.readAllBytes();
            return Arrays.equals(found, Arrays.copyOf(joined(header, remembered.toByteArray()), found.length));
        }
    }

    /** The file is no longer as it was left. */
    void lost() {
        length = 0;
    }

    /** Makes sure that the lines added so far are on the disk, and nothing after them. */
    void settle() throws IOException {
        if (!onDisk() && remembered != null && remembered.size() > 0) {
            add(List.of());
        } else if (onDisk() && inDoubt) {
            disk.extend(Journal.FILE, length, new byte[0]);
            disk.syncName(Journal.FILE);
            inDoubt = false;
        }
    }

    /** One line is appended, and more go in atomically, so that only the last line can ever be torn. */
    void add(List<StoredEntry> entries) throws IOException {
        byte[] added = Journal.FORMAT.lines(entries);
        inDoubt = true;
        if (!onDisk()) {
            byte[] earlier = Objects.requireNonNull(remembered).toByteArray();
            replaceWith(earlier, added);
        } else if (entries.size() > 1) {
            byte[] earlier;
            try (InputStream lines = disk.read(Journal.FILE, HEADER.length)) {
                earlier = lines.readNBytes(Math.toIntExact(length - HEADER.length));
            }
            replaceWith(earlier, added);
        } else {
            if (!Arrays.equals(header, HEADER)) {
                Journal.FORMAT.upgrade(disk, Journal.FILE);
            }
            disk.extend(Journal.FILE, length, added);
            length += added.length;
        }
        inDoubt = false;
        header = HEADER;
        remember(added);
    }

    private void replaceWith(byte[] earlier, byte[] added) throws IOException {
        byte[] whole = joined(HEADER, earlier, added);
        disk.replace(Journal.FILE, whole);
        length = whole.length;
    }

    private static byte[] joined(byte[]... parts) {
        ByteArrayOutputStream whole = new ByteArrayOutputStream();
        Stream.of(parts).forEach(whole::writeBytes);
        return whole.toByteArray();
    }

    private void remember(byte[] lines) {
        if (remembered != null && remembered.size() + lines.length <= MAX_REMEMBERED_BYTES) {
            remembered.writeBytes(lines);
        } else {
            remembered = null;
        }
    }
}

package jackpottable.controller.storage.backup;

import jackpottable.controller.faults.Fault;
import jackpottable.controller.faults.Faults;
import jackpottable.controller.storage.files.Disk;
import jackpottable.controller.storage.files.DiskTrouble;
import jackpottable.controller.text.Failure;
import jackpottable.controller.text.Refusal;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.io.file.PathUtils;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Brings a backup into the data folder, in three steps. {@link #stage} unpacks it beside the present data, {@link
 * #commit} decides for it by one rename, and {@link #finish} swaps the two before a table opens the folder. A power cut
 * before the commit changes nothing, and after it the next start finishes the swap.
 *
 * <p>The caller holds the folder's lock, as a running table does. Calls block. Trouble with the data folder is a {@link
 * Failure}, and with the zip a {@link Refusal}.
 */
public final class Restore {
    private static final Logger LOG = LoggerFactory.getLogger(Restore.class);

    private static final String WORK = "restore";

    // The name of the unpacked backup's folder tells how far the restore has come.
    private static final String STAGED = WORK + "/staged";
    private static final String COMMITTED = WORK + "/committed";
    private static final String MOVING_IN = WORK + "/moving-in";

    private static final String UPLOAD = WORK + "/upload.zip";
    private static final String MOVED_OUT = WORK + "/moved-out";
    private static final String SET_ASIDE = "set-aside/before-restore";

    /** Left free, so that a restore never stops the table from saving. */
    private static final long SPARE_BYTES = 16_000_000;

    private final Path root;
    private final Disk disk;
    private Optional<BackupSummary> staged = Optional.empty();

    /** Only {@link #finish} can do without a disk that is a folder of the file system. */
    public Restore(Disk disk) {
        this.root = Path.of(disk.locate(""));
        this.disk = disk;
    }

    /** Unpacks and checks the backup, in place of any that was staged before. The present data is not touched. */
    public synchronized BackupSummary stage(BackupZip zip) {
        discard();
        if (isCommitted()) {
            throw new Failure(BackupText.HALF_RESTORED, root);
        }
        try {
            createFolder(STAGED);
            requireRoomFor(zip.unpackedBytes());
            zip.unpack(this::writeStaged);
            for (String file : zip.files()) {
                disk.sync(STAGED + "/" + file);
                disk.syncName(STAGED + "/" + file);
            }
            staged = Optional.of(zip.summary());
            return zip.summary();
        } catch (IOException problem) {
            throw notRestored(problem);
        } finally {
            if (staged.isEmpty()) {
                discard();
            }
        }
    }

    /** The same for a zip that arrives as a stream. An {@link IOException} is the stream's or the disk's. */
    public synchronized BackupSummary stage(InputStream upload, String name) throws IOException {
        discard();
        Path copy = root.resolve(UPLOAD);
        try {
            createFolder(WORK);
            try (OutputStream out = Files.newOutputStream(copy)) {
                long length = 0;
                for (byte[] chunk = nextChunk(upload); chunk.length > 0; chunk = nextChunk(upload)) {
                    length += chunk.length;
                    if (length > BackupZip.MAX_ZIP_BYTES) {
                        throw BackupZip.tooLarge(name);
                    }
                    requireRoomFor(chunk.length);
                    out.write(chunk);
                }
            }
            try (BackupZip zip = BackupZip.open(copy, name)) {
                return stage(zip);
            }
        } finally {
            Files.deleteIfExists(copy);
        }
    }

    /** Drops a backup that was staged and not committed. */
    public synchronized void discard() {
        staged = Optional.empty();
        if (!disk.exists(STAGED)) {
            return;
        }
        try {
            deleteTree(STAGED);
        } catch (IOException problem) {
            throw notRestored(problem);
        }
    }

    /**
     * From now on the restore will happen, even if the power is cut.
     *
     * @param agreed what the owner was shown; a {@link Refusal} if another backup has been staged since
     */
    public synchronized void commit(BackupSummary agreed) {
        if (!staged.equals(Optional.of(agreed))) {
            throw new Refusal(BackupText.NOT_STAGED);
        }
        try {
            move(STAGED, COMMITTED);
            staged = Optional.empty();
        } catch (IOException problem) {
            throw notRestored(problem);
        }
    }

    /**
     * Finishes a committed restore, if there is one, and clears away one that was not. No table may have the files
     * open. It can be cut off and run again at any step.
     *
     * @return where the data that it replaced now lies, if there was any
     */
    public synchronized Optional<Path> finish() {
        if (!disk.exists(WORK)) {
            return Optional.empty();
        }
        try {
            if (exists(COMMITTED)) {
                for (String item : BackupContents.REPLACED) {
                    moveOut(item);
                }
                move(COMMITTED, MOVING_IN);
            }
            for (String item : BackupContents.REPLACED) {
                moveIn(item);
            }
            Optional<Path> kept = keepMovedOut();
            deleteTree(WORK);
            return kept;
        } catch (IOException problem) {
            throw new Failure(BackupText.NOT_FINISHED, DiskTrouble.explain(disk, problem));
        }
    }

    /** The same for a table that nobody attends, which starts whatever happens. */
    public void finishOrWarn(Faults faults) {
        try {
            finish().ifPresent(kept -> LOG.info(BackupText.KEPT_IN.text(kept)));
        } catch (Failure failure) {
            if (isCommitted()) {
                faults.indicator(Fault.Part.DATA).raise(failure.message());
            }
        }
    }

    /** Whether the folder may hold some files from before a restore, and some from after. */
    static boolean isUnderWay(Path dataFolder) {
        return Stream.of(MOVED_OUT, MOVING_IN).map(dataFolder::resolve).anyMatch(Files::exists);
    }

    private boolean isCommitted() {
        return Stream.of(COMMITTED, MOVING_IN).map(root::resolve).anyMatch(Files::exists);
    }

    private void moveOut(String item) throws IOException {
        if (exists(item)) {
            String target = MOVED_OUT + "/" + item;
            // It is taken if a table has run, and written afresh, since an attempt that failed.
            move(item, exists(target) ? numbered(target) : target);
        }
    }

    private void moveIn(String item) throws IOException {
        if (exists(MOVING_IN + "/" + item)) {
            moveOut(item);
            move(MOVING_IN + "/" + item, item);
        }
    }

    private Optional<Path> keepMovedOut() throws IOException {
        if (!exists(MOVED_OUT)) {
            return Optional.empty();
        }
        String kept = numbered(SET_ASIDE);
        move(MOVED_OUT, kept);
        return Optional.of(Path.of(disk.locate(kept)));
    }

    /** In a folder that may not be read, this fails rather than guess. */
    private boolean exists(String file) throws IOException {
        return disk.stamp(file).exists();
    }

    private String numbered(String stem) throws IOException {
        int number = 1;
        while (exists(stem + "." + number)) {
            number++;
        }
        return stem + "." + number;
    }

    private void move(String from, String to) throws IOException {
        disk.rename(from, to);
        disk.syncName(to);
        disk.syncName(from);
    }

    private void writeStaged(String file, long at, byte[] chunk) throws IOException {
        disk.write(STAGED + "/" + file, at, chunk);
    }

    private static byte[] nextChunk(InputStream upload) throws IOException {
        return upload.readNBytes(Disk.CHUNK_BYTES);
    }

    private void createFolder(String folder) throws IOException {
        disk.claim();
        Files.createDirectories(root.resolve(folder));
        disk.syncName(WORK);
    }

    private void requireRoomFor(long bytes) throws IOException {
        long missing = bytes + SPARE_BYTES - Files.getFileStore(root).getUsableSpace();
        if (missing > 0) {
            throw new Failure(BackupText.NO_ROOM, root, Math.ceilDiv(missing, 1_000_000));
        }
    }

    private void deleteTree(String folder) throws IOException {
        PathUtils.deleteDirectory(root.resolve(folder));
    }

    private Failure notRestored(IOException problem) {
        return new Failure(BackupText.NOT_RESTORED, DiskTrouble.explain(disk, problem));
    }
}

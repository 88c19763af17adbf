package jackpottable.controller.owner;

import jackpottable.controller.house.House;
import jackpottable.controller.house.WallClock;
import jackpottable.controller.storage.backup.Backup;
import jackpottable.controller.storage.backup.BackupSummary;
import jackpottable.controller.storage.backup.BackupZip;
import jackpottable.controller.storage.backup.Restore;
import jackpottable.controller.storage.backup.ShownNames;
import jackpottable.controller.storage.backup.WholeFile;
import jackpottable.controller.storage.files.Disk;
import jackpottable.controller.text.Failure;
import jackpottable.controller.text.Refusal;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Supplier;

/**
 * Backs up and restores a running table. Any thread may call. What gives a future is done on a lane of its own, and the
 * rest blocks. Either fails with a {@link Failure}, or with a {@link Refusal} of a zip.
 */
public final class OwnerBackups {
    /** Each must be opened to be listed, and a stick is slow. */
    private static final int MAX_ZIPS_LISTED = 500;

    private static final String ZIP = ".zip";
    private static final String CSV = ".csv";

    /**
     * The table whose data this is.
     *
     * @param disk its data folder, which it has locked
     * @param restart stops it and starts it again; it must not block
     */
    public record RunningTable(Disk disk, Supplier<House> house, WallClock clock, Runnable restart) {}

    /** A backup that is on the stick and has been read back, with the name of its zip. */
    public record Saved(String zip, BackupSummary summary) {}

    private final RunningTable table;
    private final Restore restore;
    private final UsbStick stick;
    private final HistoryCsv csv;
    private final Executor lane;

    public OwnerBackups(RunningTable table, UsbStick stick, HistoryCsv csv, Executor lane) {
        this.table = table;
        this.restore = new Restore(table.disk());
        this.stick = stick;
        this.csv = csv;
        this.lane = lane;
    }

    public UsbStick stick() {
        return stick;
    }

    /** What the table has saved up to this moment. The caller closes it. */
    public Backup take() {
        return Backup.take(Path.of(table.disk().locate("")), table.house().get(), table.clock());
    }

    /** Writes the zip, and the same games as CSV, under a name that nothing on the stick has. */
    public CompletableFuture<Saved> saveToStick() {
        return CompletableFuture.supplyAsync(() -> readBack(stick.use(this::save)), lane);
    }

    public CompletableFuture<List<ZipOnStick>> lookOnStick() {
        return CompletableFuture.supplyAsync(() -> stick.use(OwnerBackups::zipsUnder), lane);
    }

    /** Copies a backup off the stick and checks it. Nothing changes until {@link #restore}. */
    public CompletableFuture<BackupSummary> stage(ZipOnStick chosen) {
        UsbStick.Work<BackupSummary> copy = top -> {
            try (BackupZip zip = BackupZip.open(top.resolve(chosen.path()), chosen.name())) {
                return restore.stage(zip);
            }
        };
        return CompletableFuture.supplyAsync(() -> stick.use(copy), lane);
    }

    /** The same for a zip from elsewhere, which messages call by that name. */
    public BackupSummary stage(InputStream upload, String name) throws IOException {
        return restore.stage(upload, ShownNames.of(name));
    }

    /** Restarts the table on the staged backup, which must be the one that the owner was shown. */
    public CompletableFuture<?> restore(BackupSummary agreed) {
        return CompletableFuture.runAsync(() -> restore.commit(agreed), lane).thenRun(table.restart());
    }

    /** Frees the room of a staged backup. The next start does so too. */
    public CompletableFuture<?> discardStaged() {
        return CompletableFuture.runAsync(restore::discard, lane);
    }

    private Saved save(Path top) throws IOException {
        try (Backup backup = take()) {
            String name = freeName(top, backup.suggestedName());
            WholeFile.write(top.resolve(name + ZIP), backup::writeTo);
            WholeFile.write(top.resolve(name + CSV), out -> {
                try (Writer text = new OutputStreamWriter(out, StandardCharsets.UTF_8)) {
                    csv.write(backup.files(), text);
                }
            });
            return new Saved(name + ZIP, backup.summary());
        }
    }

    /** In a use of its own, so that the bytes come from the stick and not from the system's memory of them. */
    private Saved readBack(Saved saved) {
        return stick.use(top -> {
            try (BackupZip zip = BackupZip.open(top.resolve(saved.zip), saved.zip)) {
                zip.verify();
                return saved;
            } catch (Refusal _) {
                throw new Failure(StickText.NOT_KEPT);
            }
        });
    }

    private static String freeName(Path top, String wanted) {
        String name = wanted;
        for (int number = 2; isTaken(top.resolve(name + ZIP)) || isTaken(top.resolve(name + CSV)); number++) {
            name = wanted + "-" + number;
        }
        return name;
    }

    private static boolean isTaken(Path file) {
        return Files.exists(file, LinkOption.NOFOLLOW_LINKS);
    }

    /** Of too many, those that a table named come first, the latest first. */
    private static List<ZipOnStick> zipsUnder(Path top) throws IOException {
        return StickFiles.endingIn(top, ZIP).stream()
                .sorted(Comparator.comparing((Path path) -> path.toString().contains(Backup.NAME))
                        .thenComparing(Path::getFileName)
                        .reversed())
                .limit(MAX_ZIPS_LISTED)
                .map(path -> ZipOnStick.read(top, path))
                .sorted(ZipOnStick.order())
                .toList();
    }
}

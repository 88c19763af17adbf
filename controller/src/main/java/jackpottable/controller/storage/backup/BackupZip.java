package jackpottable.controller.storage.backup;

import jackpottable.controller.storage.files.Disk;
import jackpottable.controller.storage.files.MemoryDisk;
import jackpottable.controller.text.Failure;
import jackpottable.controller.text.Refusal;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.zip.CRC32;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Reads a zip that claims to be a backup, and trusts nothing in it. Whatever is wrong with the zip is a {@link Refusal}.
 * Calls block, and memory does not grow with the zip.
 */
public final class BackupZip implements AutoCloseable {
    static final int MAX_MEGABYTES = 1_000;
    static final long MAX_BYTES = MAX_MEGABYTES * 1_000_000L;

    /** Pictures do not shrink, and the zip adds a little to them. */
    public static final long MAX_ZIP_BYTES = MAX_BYTES + MAX_BYTES / 100;

    private static final Logger LOG = LoggerFactory.getLogger(BackupZip.class);
    private static final int MAX_MANIFEST_BYTES = 1 << 20;
    private static final int HEADER_BYTES = 256;

    /** Some browsers unpack a download. Zipped again, it may lie in a folder of its own, among hidden files. */
    private static final Pattern MANIFEST = Pattern.compile("([^/]+/)?" + Pattern.quote(BackupManifest.FILE));

    private static final Pattern SYSTEM_FILE =
            Pattern.compile("__MACOSX/.*|(.*/)?(\\.DS_Store|\\._[^/]*|Thumbs\\.db|desktop\\.ini)|.*/");
    private static final Pattern OUTSIDE = Pattern.compile("^[/\\\\]|^\\p{Alpha}:|(^|[/\\\\])\\.\\.($|[/\\\\])");

    /** Takes a file's bytes in order. An empty file has one empty chunk. */
    interface Sink {
        void accept(String file, long at, byte[] chunk) throws IOException;
    }

    private final ZipFile zip;
    private final String name;
    private final String folder;
    private final BackupManifest manifest;

    private BackupZip(ZipFile zip, String name) {
        this.zip = zip;
        this.name = name;
        List<String> entries = zip.stream().map(ZipEntry::getName).toList();
        refuseAny(entries, OUTSIDE.asPredicate(), BackupText.OUTSIDE);
        String manifestPath = entries.stream()
                .filter(MANIFEST.asMatchPredicate())
                .findFirst()
                .orElseThrow(() -> new Refusal(BackupText.FOREIGN, name));
        this.folder = manifestPath.substring(0, manifestPath.length() - BackupManifest.FILE.length());
        this.manifest = BackupManifest.read(readManifest(), name);

        Set<String> expected = new HashSet<>(Set.of(manifestPath));
        manifest.files().forEach(file -> expected.add(folder + file.path()));
        refuseAny(
                entries,
                entry -> !expected.remove(entry) && !SYSTEM_FILE.matcher(entry).matches(),
                BackupText.STRAY_FILE);
        if (!expected.isEmpty()) {
            throw damaged();
        }
    }

    /**
     * Reads only the list of contents, which is quick. {@link #verify} reads the rest.
     *
     * @param name what messages call the file
     */
    public static BackupZip open(Path file, String name) {
        ZipFile zip = openZip(file, name);
        try {
            return new BackupZip(zip, name);
        } catch (Refusal refused) {
            close(zip);
            throw refused;
        } catch (IllegalArgumentException _) {
            close(zip);
            throw new Refusal(BackupText.DAMAGED, name);
        }
    }

    private static ZipFile openZip(Path file, String name) {
        try {
            if (!Files.readAttributes(file, BasicFileAttributes.class).isRegularFile()) {
                throw new Refusal(BackupText.NOT_A_FILE, name);
            }
            ZipEnd.check(file, name);
            return new ZipFile(file.toFile());
        } catch (IOException problem) {
            throw unreadable(problem, name);
        }
    }

    static Refusal tooLarge(String name) {
        return new Refusal(BackupText.TOO_LARGE, name, MAX_MEGABYTES, BackupManifest.MAX_FILES);
    }

    public BackupSummary summary() {
        return manifest.holds();
    }

    /** Reads every byte, and writes nothing. */
    public void verify() {
        try {
            unpack((_, _, _) -> {});
        } catch (IOException never) {
            throw new UncheckedIOException(never);
        }
    }

    long unpackedBytes() {
        return manifest.totalBytes();
    }

    List<String> files() {
        return manifest.files().stream().map(BackupManifest.ListedFile::path).toList();
    }

    /** What the sink has taken is good only once this returns. An {@link IOException} is the sink's own. */
    void unpack(Sink sink) throws IOException {
        MemoryDisk headers = new MemoryDisk();
        for (BackupManifest.ListedFile file : manifest.files()) {
            unpack(file, (path, at, chunk) -> {
                if (at == 0) {
                    headers.put(path, Arrays.copyOf(chunk, Math.min(chunk.length, HEADER_BYTES)));
                }
                sink.accept(path, at, chunk);
            });
        }
        try {
            BackupContents.refuseNewer(headers);
        } catch (Failure _) {
            throw new Refusal(BackupText.NEWER, name);
        }
    }

    /** Stops at the listed length, however much the entry would inflate to. */
    private void unpack(BackupManifest.ListedFile file, Sink sink) throws IOException {
        CRC32 crc = new CRC32();
        long length = 0;
        try (InputStream content = reading(() -> zip.getInputStream(entry(file.path())))) {
            byte[] chunk;
            do {
                chunk = reading(() -> content.readNBytes(Disk.CHUNK_BYTES));
                if (length + chunk.length > file.bytes()) {
                    throw damaged();
                }
                crc.update(chunk);
                sink.accept(file.path(), length, chunk);
                length += chunk.length;
            } while (chunk.length == Disk.CHUNK_BYTES);
        }
        if (length != file.bytes() || crc.getValue() != file.crc32()) {
            throw damaged();
        }
    }

    private byte[] readManifest() {
        ZipEntry entry = entry(BackupManifest.FILE);
        byte[] json = reading(() -> {
            try (InputStream content = zip.getInputStream(entry)) {
                return content.readNBytes(MAX_MANIFEST_BYTES);
            }
        });
        CRC32 crc = new CRC32();
        crc.update(json);
        if (crc.getValue() != entry.getCrc()) {
            throw damaged();
        }
        return json;
    }

    private ZipEntry entry(String path) {
        return Optional.ofNullable(zip.getEntry(folder + path)).orElseThrow(this::damaged);
    }

    private void refuseAny(List<String> entries, Predicate<String> wrong, BackupText reason) {
        for (String entry : entries) {
            if (wrong.test(entry)) {
                throw new Refusal(reason, name, ShownNames.of(entry));
            }
        }
    }

    private interface ZipRead<T> {
        T get() throws IOException;
    }

    private <T> T reading(ZipRead<T> read) {
        try {
            return read.get();
        } catch (IOException problem) {
            throw unreadable(problem, name);
        }
    }

    private static Refusal unreadable(IOException problem, String name) {
        return problem instanceof ZipException || problem instanceof EOFException
                ? new Refusal(BackupText.DAMAGED, name)
                : new Refusal(BackupText.UNREADABLE, name, FileTrouble.explain(problem));
    }

    private Refusal damaged() {
        return new Refusal(BackupText.DAMAGED, name);
    }

    @Override
    public void close() {
        close(zip);
    }

    private static void close(ZipFile zip) {
        try {
            zip.close();
        } catch (IOException problem) {
            LOG.debug("A zip that was only read did not close", problem);
        }
    }
}

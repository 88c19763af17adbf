package jackpottable.app.endurance;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import jackpottable.app.TestTable;
import jackpottable.controller.house.House;
import jackpottable.controller.storage.backup.Backup;
import jackpottable.controller.storage.backup.BackupSummary;
import jackpottable.controller.storage.backup.Restore;
import jackpottable.controller.storage.files.Disk;
import jackpottable.controller.storage.files.Json;
import jackpottable.controller.storage.files.MemoryDisk;
import jackpottable.controller.storage.files.RealDisk;
import jackpottable.controller.text.Refusal;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import java.util.zip.ZipOutputStream;
import org.apache.commons.io.file.PathUtils;

/**
 * Uploads mutated backups to a data folder. A zip must be refused with a reason and change nothing, or else be restored
 * to a folder on which a table starts, and which can be backed up again.
 */
final class BackupFuzzing {
    private static final String MANIFEST = "jackpot-backup.json";
    private static final int INDEX_ENTRY_SIGNATURE = 0x02014b50;
    private static final int INDEX_ENTRY_BYTES = 46;
    private static final List<String> NAMES = List.of(
            "",
            "/",
            "../beside",
            "venue/../../beside",
            "venue\\logo",
            "C:/logo",
            "lock",
            "service/pin",
            "secrets/web-keys.dat",
            "journal",
            "history.dat/x",
            "History.dat",
            "venue",
            "venue/",
            "venue/logo/x",
            "venue/slide-1/x",
            "venue/logo.new",
            "venue/a/b/c",
            "venue/a/b/c/d",
            "venue/.hidden",
            "venue/a\0",
            "venue/Zoë",
            "venue/" + "x".repeat(255),
            "venue/" + "é".repeat(255),
            "__MACOSX/x",
            "copy/" + MANIFEST);

    private final Path scratch;
    private final Map<String, byte[]> files;
    private final Map<String, byte[]> entries = new TreeMap<>();

    BackupFuzzing(Path scratch) throws IOException {
        this.scratch = scratch;
        TestTable table = new TestTable().play("""
                new jackpot players=Ann,Bo chips=1
                roll 3 4
                settle
                new lottery players=Ann,bot:Bo
                wait 1s
                """);
        table.disk.put("venue/logo", new byte[100]);
        files = table.disk.contents();
        try (ZipInputStream zip = new ZipInputStream(new ByteArrayInputStream(backUp(freshFolder())))) {
            for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
                entries.put(entry.getName(), zip.readAllBytes());
            }
        }
    }

    void run(long seed, Outcomes outcomes) throws IOException {
        outcomes.trying("backup " + seed);
        byte[] zip = mutated(new Mutator(new SplittableRandom(seed)));
        Path folder = freshFolder();
        Map<String, String> before = filesIn(scratch);
        try (Disk disk = RealDisk.open(folder)) {
            Restore restore = new Restore(disk);
            BackupSummary summary = restore.stage(new ByteArrayInputStream(zip), "backup.zip");
            assertThat(summary.describe().text()).isNotBlank();
            restore.commit(summary);
            assertThat(restore.finish()).as("the data from before").isPresent();
        } catch (Refusal refusal) {
            assertThat(refusal.getMessage()).contains("backup.zip");
            assertThat(filesIn(scratch)).isEqualTo(before);
            outcomes.count("refused " + refusal.reason().name());
            return;
        }
        backUp(folder);
        MemoryDisk restored = new MemoryDisk();
        filesIn(folder).forEach((name, bytes) -> restored.put(name, bytes.getBytes(StandardCharsets.ISO_8859_1)));
        new TestTable().restartedOn(restored).play("new jackpot players=Ann,Bo chips=1", "roll 3 4", "settle");
        outcomes.count("restored");
    }

    private byte[] mutated(Mutator mutator) throws IOException {
        Map<String, byte[]> changed = new TreeMap<>(entries);
        String name = mutator.any(List.copyOf(entries.keySet()));
        switch (mutator.random().nextInt(8)) {
            case 0 -> {
                return mutator.mutate(zipOf(entries));
            }
            case 1 -> {
                return withIndexMutated(zipOf(entries), mutator);
            }
            case 2, 3 -> changed.put(MANIFEST, Json.bytes(mutator.mutate(manifest())));
            case 4 -> changed.put(name, mutator.mutate(entries.get(name)));
            case 5 -> changed.put(mutator.any(NAMES), entries.get(name));
            case 6 -> changed.put(mutator.any(NAMES), changed.remove(name));
            default -> changed.remove(name);
        }
        if (Arrays.equals(changed.get(MANIFEST), entries.get(MANIFEST)) && mutator.oneIn(2)) {
            changed.put(MANIFEST, manifestTrueTo(changed));
        }
        return zipOf(changed);
    }

    /** The index has each entry's sizes, checksum, method and offset. */
    private static byte[] withIndexMutated(byte[] zip, Mutator mutator) {
        ByteBuffer bytes = ByteBuffer.wrap(zip).order(ByteOrder.LITTLE_ENDIAN);
        int entry = mutator.any(IntStream.range(0, zip.length - INDEX_ENTRY_BYTES)
                .filter(at -> bytes.getInt(at) == INDEX_ENTRY_SIGNATURE)
                .boxed()
                .toList());
        int field = entry + 2 * mutator.random().nextInt(INDEX_ENTRY_BYTES / 2);
        return bytes.putInt(field, mutator.any(List.of(0, 1, -1, Integer.MAX_VALUE, bytes.getInt(field) + 1)))
                .array();
    }

    private JsonNode manifest() {
        return Json.read(entries.get(MANIFEST), JsonNode.class).orElseThrow();
    }

    private byte[] manifestTrueTo(Map<String, byte[]> changed) {
        ObjectNode manifest = (ObjectNode) manifest();
        ArrayNode listed = manifest.putArray("files");
        changed.forEach((name, bytes) -> {
            if (!name.equals(MANIFEST)) {
                CRC32 crc = new CRC32();
                crc.update(bytes);
                listed.addObject().put("path", name).put("bytes", bytes.length).put("crc32", crc.getValue());
            }
        });
        return Json.bytes(manifest);
    }

    private Path freshFolder() throws IOException {
        PathUtils.cleanDirectory(scratch);
        Path folder = scratch.resolve("data");
        try (Disk disk = RealDisk.open(folder)) {
            for (Map.Entry<String, byte[]> file : files.entrySet()) {
                disk.replace(file.getKey(), file.getValue());
            }
        }
        return folder;
    }

    private static byte[] backUp(Path folder) throws IOException {
        ByteArrayOutputStream zip = new ByteArrayOutputStream();
        try (Backup backup = Backup.take(folder, House.DEFAULT, new TestTable.Calendar())) {
            backup.writeTo(zip);
        }
        return zip.toByteArray();
    }

    private static byte[] zipOf(Map<String, byte[]> entries) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            for (Map.Entry<String, byte[]> entry : entries.entrySet()) {
                zip.putNextEntry(new ZipEntry(entry.getKey()));
                zip.write(entry.getValue());
            }
        }
        return bytes.toByteArray();
    }

    /** With each byte as a character, so that maps compare. */
    private static Map<String, String> filesIn(Path folder) throws IOException {
        Map<String, String> found = new TreeMap<>();
        try (Stream<Path> paths = Files.walk(folder)) {
            for (Path file : paths.filter(Files::isRegularFile).toList()) {
                found.put(folder.relativize(file).toString(), Files.readString(file, StandardCharsets.ISO_8859_1));
            }
        }
        return found;
    }
}

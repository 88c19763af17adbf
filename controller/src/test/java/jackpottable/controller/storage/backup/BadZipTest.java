package jackpottable.controller.storage.backup;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import jackpottable.controller.storage.files.Disks;
import jackpottable.controller.storage.files.Format;
import jackpottable.controller.text.Refusal;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Every refusal names its cause, and leaves the data folder as it was. */
class BadZipTest {
    @TempDir
    Path work;

    private Path present;
    private Path good;
    private Map<String, String> entries;

    @BeforeEach
    void makeABackup() throws IOException {
        present = work.resolve("present");
        Zips.put(present, "history.dat", "present");
        good = Zips.backUp(Zips.played(work.resolve("old"), 2), work.resolve("good.zip"));
        entries = Zips.entriesOf(good);
    }

    @Test
    void cutShortAnywhere() throws IOException {
        byte[] whole = Files.readAllBytes(good);
        for (int length = 4; length < whole.length; length += length < whole.length - 30 ? 41 : 1) {
            assertRefused(Files.write(work.resolve("cut.zip"), Arrays.copyOf(whole, length)), BackupText.DAMAGED);
        }
    }

    @Test
    void aFlippedByteIsRefusedUnlessItChangesNothing() throws IOException {
        byte[] whole = Files.readAllBytes(good);
        Map<String, String> expected = unpacked(good);
        int refused = 0;
        for (int index = 0; index < whole.length; index++) {
            Path zip = Files.write(work.resolve("flipped.zip"), Disks.flipped(whole, index, 1 << (index % 8)));
            try {
                assertThat(unpacked(zip)).as("byte %d", index).isEqualTo(expected);
            } catch (Refusal _) {
                refused++;
            }
        }
        assertThat(refused).isGreaterThan(whole.length / 2);
    }

    @Test
    void notOurs() throws IOException {
        assertRefused(Files.writeString(work.resolve("a.csv"), "number,game"), BackupText.FOREIGN);
        assertRefused(Zips.zipOf(Map.of(), work.resolve("empty.zip")), BackupText.FOREIGN);
        assertRefused(work, BackupText.NOT_A_FILE);
        assertRefused(work.resolve("missing.zip"), BackupText.UNREADABLE);
        entries.put(BackupManifest.FILE, "{\"format\": \"other\"}");
        assertRefused(BackupText.FOREIGN);
        entries.remove(BackupManifest.FILE);
        assertRefused(BackupText.FOREIGN);
    }

    @Test
    void aFileEditedOrTakenOut() throws IOException {
        entries.put("history.dat", entries.get("history.dat").replace("Ann", "Eve"));
        assertRefused(BackupText.DAMAGED);
        entries.remove("history.dat");
        assertRefused(BackupText.DAMAGED);
    }

    @Test
    void fromANewerVersion() throws IOException {
        byte[] newer = new Format("jackpot-history", 99).encode(List.of());
        Zips.addListed(entries, "history.dat", new String(newer, ISO_8859_1));
        assertRefused(BackupText.NEWER);
        entries.put(BackupManifest.FILE, "{\"format\": \"jackpot-backup\", \"version\": 2, \"new\": true}");
        assertRefused(BackupText.NEWER);
    }

    @ParameterizedTest
    @ValueSource(strings = {"../x", "/x", "venue/../../x", "..\\x", "C:/x", "venue/..", "__MACOSX/../../x", "../x/"})
    void aPathThatLeadsOutside(String path) throws IOException {
        Zips.addListed(entries, path, "x");
        assertRefused(BackupText.OUTSIDE);
    }

    @ParameterizedTest
    @ValueSource(strings = {"service/pin", "new-pin.txt", "secrets/web.dat", "venue", "venues/x", "venue/a\033[2J"})
    void aFileThatNoBackupHolds(String path) throws IOException {
        entries.put(path, "x");
        assertRefused(BackupText.STRAY_FILE);
        Zips.addListed(entries, path, "x");
        assertRefused(BackupText.STRAY_FILE);
    }

    @Test
    void aNameThatNoFolderCouldHoldIsBlamedOnTheZipAndNotOnTheCard() throws IOException {
        Map<String, String> sound = Map.copyOf(entries);
        Zips.addListed(entries, "venue/a", "x");
        Zips.addListed(entries, "venue/a/b", "x");
        assertRefused(BackupText.DAMAGED);
        entries.clear();
        entries.putAll(sound);
        Zips.addListed(entries, "venue/" + "é".repeat(128), "x");
        assertRefused(BackupText.STRAY_FILE);
    }

    @Test
    void listsTooMuchOrInflatesToMoreThanItLists() throws IOException {
        Zips.addListed(entries, "venue/a.png", "12345");
        entries.put("venue/a.png", "0".repeat(1_000_000));
        assertRefused(BackupText.DAMAGED);
        entries.put(
                BackupManifest.FILE,
                entries.get(BackupManifest.FILE).replace("\"bytes\":5,", "\"bytes\":" + Long.MAX_VALUE + ","));
        assertRefused(BackupText.TOO_LARGE);
    }

    @Test
    void tooLargeAFileOrAnIndex() throws IOException {
        byte[] whole = Files.readAllBytes(good);
        ByteBuffer.wrap(whole).order(ByteOrder.LITTLE_ENDIAN).putInt(whole.length - 10, 500_000_000);
        assertRefused(Files.write(work.resolve("index.zip"), whole), BackupText.TOO_LARGE);
        try (RandomAccessFile sparse = new RandomAccessFile(good.toFile(), "rw")) {
            sparse.setLength(BackupZip.MAX_ZIP_BYTES + 1);
        }
        assertRefused(good, BackupText.TOO_LARGE);
    }

    @Test
    void butOneThatAComputerUnpackedAndZippedAgainIsTaken() throws IOException {
        Map<String, String> again =
                new TreeMap<>(Map.of("b/", "", "b/journal/", "", "b/.DS_Store", "x", "__MACOSX/b/._history.dat", "x"));
        entries.forEach((name, content) -> again.put("b/" + name, content));
        assertThat(unpacked(Zips.zipOf(again, work.resolve("again.zip")))).isEqualTo(unpacked(good));
    }

    private static Map<String, String> unpacked(Path zip) throws IOException {
        Map<String, String> files = new TreeMap<>();
        try (BackupZip backup = BackupZip.open(zip, "b.zip")) {
            files.put("", backup.summary().toString());
            backup.unpack((file, _, chunk) -> files.merge(file, new String(chunk, ISO_8859_1), String::concat));
        }
        return files;
    }

    private void assertRefused(BackupText reason) throws IOException {
        assertRefused(Zips.zipOf(entries, work.resolve("bad.zip")), reason);
    }

    private void assertRefused(Path zip, BackupText reason) throws IOException {
        assertThatThrownBy(() -> Zips.restore(zip, present)).isInstanceOfSatisfying(Refusal.class, refusal -> {
            assertThat(refusal.reason()).isEqualTo(reason);
            assertThat(refusal.getMessage()).startsWith("b.zip").doesNotContainPattern("\\p{Cc}");
        });
        assertThat(Zips.filesIn(present)).isEqualTo(Map.of("history.dat", "present"));
    }
}

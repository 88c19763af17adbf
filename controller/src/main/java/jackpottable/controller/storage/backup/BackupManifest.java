package jackpottable.controller.storage.backup;

import com.fasterxml.jackson.databind.JsonNode;
import jackpottable.controller.storage.files.Json;
import jackpottable.controller.text.Refusal;
import java.util.List;

/** The file that makes a zip a backup. Its {@code format} and {@code version} keep their meaning in every version. */
record BackupManifest(String format, int version, BackupSummary holds, List<ListedFile> files) {
    static final String FILE = "jackpot-backup.json";
    static final int MAX_FILES = 1_000;

    private static final String FORMAT = "jackpot-backup";
    private static final int VERSION = 1;

    record ListedFile(String path, long bytes, long crc32) {}

    BackupManifest(BackupSummary holds, List<ListedFile> files) {
        this(FORMAT, VERSION, holds, List.copyOf(files));
    }

    /** Throws a {@link Refusal} that names the zip, unless this version can restore what is listed. */
    static BackupManifest read(byte[] json, String zipName) {
        JsonNode tree = Json.read(json, JsonNode.class)
                .filter(found -> FORMAT.equals(found.path("format").textValue()))
                .orElseThrow(() -> new Refusal(BackupText.FOREIGN, zipName));
        if (tree.path("version").doubleValue() > VERSION) {
            throw new Refusal(BackupText.NEWER, zipName);
        }
        BackupManifest manifest = Json.read(tree, BackupManifest.class)
                .filter(BackupManifest::isPossible)
                .orElseThrow(() -> new Refusal(BackupText.DAMAGED, zipName));
        for (ListedFile file : manifest.files) {
            if (!BackupContents.includes(file.path)) {
                throw new Refusal(BackupText.STRAY_FILE, zipName, ShownNames.of(file.path));
            }
        }
        if (manifest.files.size() > MAX_FILES
                || manifest.files.stream().mapToDouble(ListedFile::bytes).sum() > BackupZip.MAX_BYTES) {
            throw BackupZip.tooLarge(zipName);
        }
        if (manifest.listsAFileAsAFolderToo()) {
            throw new Refusal(BackupText.DAMAGED, zipName);
        }
        return manifest;
    }

    long totalBytes() {
        return files.stream().mapToLong(ListedFile::bytes).sum();
    }

    private boolean listsAFileAsAFolderToo() {
        return files.stream()
                .map(file -> file.path + "/")
                .anyMatch(folder -> files.stream().anyMatch(file -> file.path.startsWith(folder)));
    }

    private boolean isPossible() {
        return version == VERSION
                && files.stream().allMatch(file -> file.bytes >= 0)
                && files.stream().map(ListedFile::path).distinct().count() == files.size();
    }
}

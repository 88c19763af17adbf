package jackpottable.controller.storage.backup;

import jackpottable.controller.storage.StoredFiles;
import jackpottable.controller.storage.files.Disk;
import jackpottable.controller.text.Failure;
import java.nio.charset.StandardCharsets;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * What a backup holds, and what a restore replaces. All else in the data folder, such as the PIN and the web's secrets,
 * belongs to one table and is never touched. A new document joins by way of {@link StoredFiles#ALL}.
 */
final class BackupContents {
    static final Set<String> FILES = StoredFiles.ALL.keySet();
    static final List<String> FOLDERS = List.of("venue");

    /** How many levels of a folder are taken. */
    static final int MAX_DEPTH = 3;

    /** Not backed up, yet set aside by a restore: the seats of tonight's phones would not fit the restored game. */
    private static final List<String> OUTDATED_BY_A_RESTORE = List.of("party.dat");

    /** The files and folders that a restore moves out of the way. */
    static final List<String> REPLACED = Stream.of(FILES, FOLDERS, OUTDATED_BY_A_RESTORE)
            .flatMap(Collection::stream)
            .sorted()
            .toList();

    /** Not hidden, and with nothing that any system reads as part of a path. */
    private static final String PLAIN_NAME = "(?!\\.)[^\\p{Cc}/\\\\:]+";

    /** The most that Linux takes for the name of a file or folder. */
    private static final int MAX_NAME_BYTES = 255;

    private static final Pattern IN_A_FOLDER =
            Pattern.compile("(%s)(/%s){1,%s}".formatted(String.join("|", FOLDERS), PLAIN_NAME, MAX_DEPTH));

    private BackupContents() {}

    static boolean includes(String file) {
        return FILES.contains(file)
                || (IN_A_FOLDER.matcher(file).matches()
                        && Stream.of(file.split("/"))
                                .allMatch(name -> name.getBytes(StandardCharsets.UTF_8).length <= MAX_NAME_BYTES));
    }

    /** Throws a {@link Failure} if a newer version wrote any of the files. */
    static void refuseNewer(Disk disk) {
        StoredFiles.ALL.forEach((file, format) -> format.refuseNewer(disk, file));
    }
}

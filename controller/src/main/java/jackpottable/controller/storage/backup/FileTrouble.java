package jackpottable.controller.storage.backup;

import jackpottable.controller.text.Message;
import jackpottable.controller.text.OwnerPhrase;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.util.Objects;

/** Why a file outside the data folder could not be read or written. */
public enum FileTrouble implements OwnerPhrase {
    FULL,
    READ_ONLY,
    DENIED,
    MISSING,
    BROKEN;

    public static FileTrouble of(IOException problem) {
        String reason = reason(problem);
        return switch (problem) {
            case AccessDeniedException _ -> DENIED;
            case NoSuchFileException _ -> MISSING;
            // Java has no types for these, only the system's words.
            case IOException _ when reason.contains("No space left") || reason.contains("not enough space") -> FULL;
            case IOException _ when reason.contains("Read-only") -> READ_ONLY;
            default -> BROKEN;
        };
    }

    /** The cause and the remedy. */
    public static Message explain(IOException problem) {
        return of(problem).with(ShownNames.of(reason(problem)));
    }

    private static String reason(IOException problem) {
        String reason = problem instanceof FileSystemException named ? named.getReason() : problem.getMessage();
        return Objects.requireNonNullElse(reason, problem.getClass().getSimpleName());
    }
}

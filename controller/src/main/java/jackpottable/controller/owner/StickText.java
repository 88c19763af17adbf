package jackpottable.controller.owner;

import jackpottable.controller.storage.backup.FileTrouble;
import jackpottable.controller.storage.backup.ShownNames;
import jackpottable.controller.text.Message;
import jackpottable.controller.text.OwnerPhrase;
import java.io.IOException;
import org.slf4j.LoggerFactory;

/** What the owner is told of the USB stick. */
public enum StickText implements OwnerPhrase {
    NO_STICK,
    UNSUPPORTED,
    NOT_OPENED,
    PULLED_OUT,
    FULL,
    READ_ONLY,
    BROKEN,
    NOT_KEPT,
    MAY_BE_PULLED_OUT,
    STILL_IN_USE,
    SIMULATED;

    static Message about(IOException problem) {
        LoggerFactory.getLogger(UsbStick.class).info("The USB stick failed: {}", ShownNames.of(problem.toString()));
        return switch (FileTrouble.of(problem)) {
            case FULL -> FULL.with();
            case READ_ONLY, DENIED -> READ_ONLY.with();
            case MISSING, BROKEN -> BROKEN.with();
        };
    }
}

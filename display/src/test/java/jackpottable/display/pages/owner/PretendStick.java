package jackpottable.display.pages.owner;

import jackpottable.controller.owner.FolderStick;
import jackpottable.controller.owner.StickText;
import jackpottable.controller.owner.UsbStick;
import jackpottable.controller.text.Failure;
import jackpottable.controller.text.Message;
import jackpottable.display.testing.Said;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Optional;
import java.util.Queue;

/** A stick that a test can hold up, or pull out. */
final class PretendStick implements UsbStick {
    static final String ADVICE = "You can pull the stick out now.";
    static final String MISSING = "No USB stick was found.";

    private final Queue<Runnable> waiting = new ArrayDeque<>();
    private Optional<Path> top = Optional.empty();
    private boolean slow;

    void plugIn(Path folder) {
        top = Optional.of(folder);
    }

    void pullOut() {
        top = Optional.empty();
    }

    void put(String file, String text) {
        use(folder -> Files.writeString(folder.resolve(file), text));
    }

    void holdUp() {
        slow = true;
    }

    void letThrough() {
        slow = false;
        while (!waiting.isEmpty()) {
            waiting.remove().run();
        }
    }

    void whenReady(Runnable work) {
        waiting.add(work);
        if (!slow) {
            letThrough();
        }
    }

    @Override
    public <T> T use(Work<T> work) {
        return new FolderStick(top.orElseThrow(() -> new Failure(Said.AS_GIVEN, MISSING))).use(work);
    }

    @Override
    public Optional<Message> advice() {
        return top.map(_ -> StickText.MAY_BE_PULLED_OUT.with());
    }
}

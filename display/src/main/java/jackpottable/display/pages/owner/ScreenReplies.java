package jackpottable.display.pages.owner;

import static jackpottable.display.widgets.ScreenWords.say;

import jackpottable.controller.owner.ServiceText;
import jackpottable.controller.text.Failure;
import jackpottable.controller.text.Refusal;
import jackpottable.display.widgets.Host;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import javafx.application.Platform;

/** Brings the answers of slow work back to the screen. */
final class ScreenReplies {
    private ScreenReplies() {}

    /** A failure is shown as a toast. */
    static <T> void await(Host host, CompletableFuture<T> work, Consumer<T> done) {
        await(host, work, done, () -> {});
    }

    static <T> void await(Host host, CompletableFuture<T> work, Consumer<T> done, Runnable failed) {
        var _ = work.whenCompleteAsync(
                (answer, problem) -> {
                    if (problem == null) {
                        done.accept(answer);
                    } else {
                        Throwable cause = Objects.requireNonNullElse(problem.getCause(), problem);
                        host.toast(
                                switch (cause) {
                                    case Refusal refusal -> say(refusal.message());
                                    case Failure failure -> say(failure.message());
                                    default -> say(ServiceText.NO_ANSWER, cause.toString());
                                });
                        failed.run();
                    }
                    host.redraw();
                },
                Platform::runLater);
    }
}

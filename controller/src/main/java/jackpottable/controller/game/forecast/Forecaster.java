package jackpottable.controller.game.forecast;

import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.concurrent.FutureTask;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/**
 * Keeps one question answered, for one reader. A new question calls off the one before it, and nothing runs once the
 * answer is in. It belongs to the reader's thread.
 */
public final class Forecaster<T> {
    private final Executor worker;
    private final Executor reader;
    private final Consumer<Optional<T>> onAnswer;
    private @Nullable Question<T> question;
    private @Nullable Work work;

    /** Questions are worked out on {@code worker}, and {@code onAnswer} is called on {@code reader}. */
    public Forecaster(Executor worker, Executor reader, Consumer<Optional<T>> onAnswer) {
        this.worker = worker;
        this.reader = reader;
        this.onAnswer = onAnswer;
    }

    /** Says whether the question is a new one; the same one again costs nothing. */
    public boolean ask(Question<T> asked) {
        if (asked.equals(question)) {
            return false;
        }
        stop();
        Work started = new Work(asked);
        question = asked;
        work = started;
        worker.execute(started);
        return true;
    }

    /** Nobody is looking any more. */
    public void stop() {
        if (work != null) {
            work.cancel(true);
        }
        work = null;
        question = null;
    }

    private final class Work extends FutureTask<Optional<T>> {
        Work(Question<T> question) {
            super(question::answer);
        }

        @Override
        protected void done() {
            if (!isCancelled()) {
                reader.execute(this::deliver);
            }
        }

        /** A forecast is optional: one that goes wrong is logged and not shown, and the game goes on. */
        private void deliver() {
            if (work != this) {
                return;
            }
            if (state() == State.SUCCESS) {
                onAnswer.accept(resultNow());
            } else {
                LoggerFactory.getLogger(Forecaster.class).warn("A forecast failed", exceptionNow());
                onAnswer.accept(Optional.empty());
            }
        }
    }
}

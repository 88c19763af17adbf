package jackpottable.app.endurance;

import ch.qos.logback.classic.Level;
import ch.qos.logback.classic.Logger;
import ch.qos.logback.classic.spi.ILoggingEvent;
import ch.qos.logback.classic.spi.ThrowableProxy;
import ch.qos.logback.core.AppenderBase;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicInteger;
import org.slf4j.LoggerFactory;

/** Counts how fuzzed inputs ended, and prints each failure with its input. An exception in the log is a failure too. */
final class Outcomes extends AppenderBase<ILoggingEvent> {
    private final Map<String, Integer> counts = new TreeMap<>();
    private final AtomicInteger failures = new AtomicInteger();
    private volatile String input = "";

    void watchLog() {
        Logger root = (Logger) LoggerFactory.getLogger(Logger.ROOT_LOGGER_NAME);
        root.detachAndStopAllAppenders();
        root.setLevel(Level.WARN);
        root.addAppender(this);
        start();
    }

    void trying(String next) {
        input = next;
    }

    void count(String outcome) {
        counts.merge(outcome, 1, Integer::sum);
    }

    void fail(Throwable problem) {
        failures.incrementAndGet();
        System.out.println("FAILED on " + input);
        problem.printStackTrace(System.out);
    }

    int failures() {
        return failures.get();
    }

    /** Prints the counts, and starts them afresh. */
    void report(String inputs) {
        int total = counts.values().stream().mapToInt(Integer::intValue).sum();
        System.out.printf("%,d %s: %s%n", total, inputs, counts);
        counts.clear();
    }

    @Override
    protected void append(ILoggingEvent event) {
        if (event.getThrowableProxy() instanceof ThrowableProxy logged) {
            fail(logged.getThrowable());
        }
    }
}

package jackpottable.hal.pi4j;

import jackpottable.hal.port.DeviceException;
import jackpottable.hal.port.Trouble;
import java.util.Objects;
import java.util.function.Supplier;

/** Turns whatever Pi4J throws into a {@link DeviceException} that speaks of one device. */
record Pi4jFailures(Explanation explanation) {
    interface Explanation {
        /** The detail is what the innermost cause said. */
        DeviceException of(Throwable failure, String detail);
    }

    <T> T get(Supplier<T> call) {
        try {
            return call.get();
        } catch (DeviceException explained) {
            throw explained;
        } catch (RuntimeException failure) {
            throw explain(failure);
        } catch (LinkageError failure) {
            throw new DeviceException(
                    failure, Trouble.NO_NATIVE_CODE, detail(failure), System.getProperty("java.io.tmpdir"));
        }
    }

    void run(Runnable call) {
        get(() -> {
            call.run();
            return true;
        });
    }

    DeviceException explain(RuntimeException failure) {
        return explanation.of(failure, detail(failure));
    }

    private static String detail(Throwable failure) {
        Throwable cause = failure.getCause();
        return cause != null
                ? detail(cause)
                : Objects.requireNonNullElse(failure.getMessage(), failure.toString())
                        .strip();
    }
}

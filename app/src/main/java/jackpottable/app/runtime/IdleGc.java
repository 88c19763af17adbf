package jackpottable.app.runtime;

import jackpottable.controller.table.Activity;
import jackpottable.controller.table.Snapshot;
import jackpottable.controller.table.TableControl;
import java.util.concurrent.Executor;
import java.util.function.LongSupplier;

/**
 * Keeps resident memory flat. The serial collector lets its old generation grow to the heap's limit before it first
 * collects it, so a heap that has grown is collected here instead, at a moment when nobody waits for a roll.
 * The table's thread only asks for that.
 */
public final class IdleGc implements Runnable {
    /** For a table that is never left alone for long enough to fall asleep. */
    private static final int GAMES_BETWEEN_SWEEPS = 50;

    private final TableControl table;
    private final LongSupplier heapBytes;
    private final Runnable collect;
    private final Executor collector;
    private long swept;

    public IdleGc(TableControl table, Executor collector) {
        this(table, Runtime.getRuntime()::totalMemory, System::gc, collector);
    }

    IdleGc(TableControl table, LongSupplier heapBytes, Runnable collect, Executor collector) {
        this.collector = collector;
        this.table = table;
        this.heapBytes = heapBytes;
        this.collect = collect;
        swept = heapBytes.getAsLong();
    }

    @Override
    public void run() {
        if (quiet(table.snapshot())) {
            collector.execute(this::sweep);
        }
    }

    /** The table may have woken meanwhile. */
    private void sweep() {
        if (quiet(table.snapshot()) && heapBytes.getAsLong() > swept) {
            collect.run();
            swept = heapBytes.getAsLong();
        }
    }

    private static boolean quiet(Snapshot now) {
        return now.activity() instanceof Activity.Asleep
                || now.match()
                        .filter(match -> match.outcome().isPresent() && match.number() % GAMES_BETWEEN_SWEEPS == 0)
                        .isPresent();
    }
}

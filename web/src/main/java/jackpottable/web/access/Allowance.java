package jackpottable.web.access;

import java.time.Duration;
import java.util.OptionalLong;

/** What is left of a {@link Limits.Rate} for one client. It fills up again evenly. */
public final class Allowance {
    private final long costNanos;
    private final long periodNanos;
    private long fullAtNanos = Long.MIN_VALUE;

    public Allowance(Limits.Rate rate) {
        this.periodNanos = rate.period().toNanos();
        this.costNanos = periodNanos / rate.count();
    }

    public synchronized boolean usedUp(long nowNanos) {
        return nextTurnAtNanos(nowNanos) > nowNanos;
    }

    /** False if nothing was left to take. */
    public synchronized boolean take(long nowNanos) {
        if (usedUp(nowNanos)) {
            return false;
        }
        book(nowNanos);
        return true;
    }

    /** Takes the next turn, even if that has yet to come, and returns when it is. */
    public synchronized long book(long nowNanos) {
        long turnAtNanos = nextTurnAtNanos(nowNanos);
        fullAtNanos = Math.max(fullAtNanos, nowNanos) + costNanos;
        return turnAtNanos;
    }

    /** Takes nothing if the next turn is further off than that. */
    public synchronized OptionalLong book(long nowNanos, Duration longestWait) {
        return nextTurnAtNanos(nowNanos) - nowNanos > longestWait.toNanos()
                ? OptionalLong.empty()
                : OptionalLong.of(book(nowNanos));
    }

    private long nextTurnAtNanos(long nowNanos) {
        return Math.max(nowNanos, Math.max(fullAtNanos, nowNanos) + costNanos - periodNanos);
    }
}

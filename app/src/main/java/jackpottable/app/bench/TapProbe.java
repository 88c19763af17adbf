package jackpottable.app.bench;

import com.fasterxml.jackson.databind.JsonNode;
import jackpottable.web.remote.RemotePage;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.HdrHistogram.Histogram;

/** Rolls from each phone in turn, and times each tap until the last page has heard of it. */
final class TapProbe {
    /** So that each tap finds the last one's result sent, as a guest's does. */
    private static final Duration BETWEEN_TAPS = Duration.ofMillis(25);

    private final List<RemotePage> phones;
    private final List<RemotePage> pages;
    private final Stopwatch watch;

    /** The phones are in seat order, in a game at an instant pace. */
    TapProbe(List<RemotePage> phones, RemotePage tv, Stopwatch watch) {
        this.phones = phones;
        this.pages = Stream.concat(phones.stream(), Stream.of(tv)).toList();
        this.watch = watch;
    }

    PressProbe.Latency measure(int taps, Duration limit) {
        watch.await(() ->
                pages.stream().allMatch(page -> page.match().at("/series/wins").size() == phones.size()));
        long end = watch.now() + limit.toNanos();
        Histogram nanos = new Histogram(3);
        long firstNanos = tap();
        nanos.recordValue(firstNanos);
        while (nanos.getTotalCount() < taps && watch.now() < end) {
            nanos.recordValue(tap());
        }
        return PressProbe.Latency.of(firstNanos, nanos);
    }

    private long tap() {
        JsonNode match = phones.getFirst().match();
        int turn = match.get("turn").asInt();
        RemotePage phone = phones.get(turn);
        String roll = phone.prepare("roll", Map.of("stamp", match.get("stamp").asLong(), "move", Map.of()));
        pages.forEach(RemotePage::forgetNews);
        long tappedAt = System.nanoTime();
        phone.send(roll);
        watch.pass(BETWEEN_TAPS);
        watch.await(
                () -> pages.stream().allMatch(page -> page.match().get("turn").asInt() != turn));
        return pages.stream().mapToLong(RemotePage::heardAtNanos).max().orElseThrow() - tappedAt;
    }
}

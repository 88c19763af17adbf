package jackpottable.web.tv;

import jackpottable.controller.game.forecast.Forecaster;
import jackpottable.controller.storage.history.Records;
import jackpottable.controller.table.Actor;
import jackpottable.controller.table.MatchView;
import jackpottable.controller.table.Snapshot;
import jackpottable.controller.table.TableControl;
import jackpottable.hal.time.Alarm;
import jackpottable.hal.time.SpareTime;
import jackpottable.hal.time.Timebase;
import jackpottable.web.page.Hub;
import jackpottable.web.page.PageContext;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/** Each seat's chance of winning, worked out in spare time and only while a TV is open. It belongs to the hub's lane. */
final class TvChances {
    /** A clock that runs down changes the chances even while nobody moves. */
    private static final Duration CLOCK_STEP = Duration.ofSeconds(15);

    private final PageContext context;
    private final TableControl spectator;
    private final Forecaster<List<Double>> forecaster;
    private final Alarm nextStep;
    private long matchNumber;
    private Optional<List<Double>> latest = Optional.empty();

    TvChances(PageContext context, Runnable onChange) {
        Hub hub = context.hub();
        this.context = context;
        this.spectator = context.table().as(Actor.SPECTATOR);
        this.nextStep = hub.lane().alarm(onChange);
        this.forecaster = new Forecaster<>(new SpareTime("tv-odds"), hub.lane(), answer -> {
            latest = answer;
            onChange.run();
        });
    }

    /** The figures from before a move stay until the new ones are in. Empty while there is no sound figure. */
    Optional<List<Double>> now() {
        Snapshot snapshot = spectator.snapshot();
        Optional<MatchView> match =
                snapshot.match().filter(_ -> snapshot.house().play().odds());
        if (match.isEmpty() || match.get().number() != matchNumber) {
            stop();
        }
        match.filter(game -> game.phase() != MatchView.Phase.OVER).ifPresent(game -> ask(game, snapshot.records()));
        return latest;
    }

    void stop() {
        forecaster.stop();
        nextStep.setAt(Timebase.NEVER);
        latest = Optional.empty();
    }

    private void ask(MatchView match, Records records) {
        Duration played = match.clock().played(spectator.now());
        Duration stepped = Duration.ofSeconds(played.toSeconds() - played.toSeconds() % CLOCK_STEP.toSeconds());
        matchNumber = match.number();
        context.games().of(match).chances(match, stepped, records).ifPresent(forecaster::ask);
        if (match.timeLimit().isPresent() && match.clock().running()) {
            nextStep.setAt(
                    spectator.now() + stepped.plus(CLOCK_STEP).minus(played).toNanos());
        }
    }
}

package jackpottable.app.runtime;

import jackpottable.controller.faults.Fault;
import jackpottable.controller.faults.Faults;
import jackpottable.controller.table.TableText;
import jackpottable.hal.time.Alarm;
import jackpottable.hal.time.Lane;
import jackpottable.hal.time.Timebase;

/**
 * Takes the errors that reach the top of the screen's thread once the kiosk is up. JavaFX draws on after one, so the
 * fault lasts only for as long as they keep coming.
 */
public final class ScreenErrors implements Thread.UncaughtExceptionHandler {
    private static final long CALM_NANOS = 10 * Timebase.SECOND;

    private final Faults.Indicator fault;
    private final Lane lane;
    private final Alarm calm;

    public ScreenErrors(Faults faults, Lane lane) {
        this.fault = faults.indicator(Fault.Part.SCREEN);
        this.lane = lane;
        this.calm = lane.alarm(fault::clear);
    }

    @Override
    public void uncaughtException(Thread thread, Throwable error) {
        calm.setAt(lane.now() + CALM_NANOS);
        fault.raise(TableText.NO_WINDOW.with(error.toString()));
    }
}

package jackpottable.hal.buttons;

import jackpottable.hal.config.ButtonInput;
import jackpottable.hal.port.ActiveLevel;
import jackpottable.hal.port.Device;
import jackpottable.hal.port.DeviceException;
import jackpottable.hal.port.Gpio;
import jackpottable.hal.port.InputLine;
import jackpottable.hal.port.Ports;
import jackpottable.hal.port.Trouble;
import jackpottable.hal.time.Alarm;
import jackpottable.hal.time.Lane;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/**
 * A debounced button on an input line. Edges are timed on the thread that brings them, so a busy lane loses no press
 * and a noisy cable cannot flood it.
 */
public final class DebouncedButton implements Device {
    /** Called on any thread, and must not block. */
    public interface Listener {
        void on(ButtonEvent event);

        /** The contact has closed, and will be a press at that time unless it opens first. */
        void pressDueAt(long nanos);
    }

    private final Gpio pin;
    private final boolean activeHigh;
    private final Lane lane;
    private final Listener listener;
    private final Debouncer debouncer;
    private final Alarm deadline;
    private @Nullable InputLine line;
    private boolean missedLastEdge;

    private DebouncedButton(ButtonInput.Pin input, Duration release, Lane lane, Listener listener) {
        this.pin = input.gpio();
        this.activeHigh = input.active() == ActiveLevel.HIGH;
        this.lane = lane;
        this.listener = listener;
        debouncer = new Debouncer(Debouncer.PRESS_NANOS, release, listener::on);
        deadline = lane.alarm(this::passDeadline);
    }

    /** Deadlines fire on the lane, which should be the one that answers presses. */
    public static DebouncedButton open(
            Ports ports, ButtonInput.Pin input, Duration release, Lane lane, Listener listener) {
        DebouncedButton button = new DebouncedButton(input, release, lane, listener);
        InputLine line =
                ports.openInput(button.pin, button.activeHigh ? InputLine.Pull.DOWN : InputLine.Pull.UP, button::edge);
        try {
            button.start(line);
            return button;
        } catch (DeviceException problem) {
            line.close();
            throw problem;
        }
    }

    /** Makes up for an edge that never came. If the next one is lost too, the line has stopped reporting edges, and this throws. */
    public synchronized void reread() {
        if (line == null) {
            return;
        }
        boolean closed = line.isHigh() == activeHigh;
        if (closed != debouncer.isClosed()) {
            if (missedLastEdge) {
                throw new DeviceException(Trouble.EDGES_LOST, pin);
            }
            missedLastEdge = true;
            follow(closed);
        }
    }

    @Override
    public void close() {
        // Closing waits for the thread that brings edges, which may itself be waiting for this button's lock.
        InputLine open = stop();
        if (open != null) {
            open.close();
        }
    }

    private synchronized void start(InputLine opened) {
        if (opened.isHigh() == activeHigh) {
            debouncer.startHeld();
        }
        line = opened;
    }

    private synchronized @Nullable InputLine stop() {
        InputLine open = line;
        line = null;
        debouncer.letGo();
        deadline.cancel();
        return open;
    }

    private synchronized void edge(boolean high) {
        if (line != null) {
            missedLastEdge = false;
            follow(high == activeHigh);
        }
    }

    private void follow(boolean closed) {
        debouncer.edge(closed, lane.now());
        deadline.setAt(debouncer.deadline());
        if (debouncer.pressIsNear()) {
            listener.pressDueAt(debouncer.deadline());
        }
    }

    private synchronized void passDeadline() {
        if (debouncer.pressIsNear() && !isStillClosed()) {
            debouncer.letGo();
        }
        debouncer.advanceTo(lane.now());
        deadline.setAt(debouncer.deadline());
    }

    /** On a busy machine the edge that ends a spike can arrive late, so the line itself has the last word. */
    private boolean isStillClosed() {
        try {
            return line != null && line.isHigh() == activeHigh;
        } catch (DeviceException _) {
            // The next reread meets the same fault, and reports it.
            return false;
        }
    }
}

package jackpottable.hal.buttons;

import jackpottable.hal.config.ButtonInput;
import jackpottable.hal.port.UsbDevice;
import jackpottable.hal.port.UsbKey;
import jackpottable.hal.time.Alarm;
import jackpottable.hal.time.Lane;
import java.time.Duration;
import java.util.HashSet;
import java.util.Set;
import java.util.function.Consumer;

/** A button that is a key on USB. Its device has debounced it, so a press counts at once, however brief. */
public final class UsbButton {
    private final ButtonInput.Usb input;
    private final Lane lane;
    private final Debouncer debouncer;
    private final Alarm deadline;

    /** Several devices may have its key. It is down while it is down on any of them. */
    private final Set<UsbDevice> downOn = new HashSet<>();

    /** Events come on any thread. Deadlines fire on the lane, which should be the one that answers presses. */
    public UsbButton(ButtonInput.Usb input, Duration release, Lane lane, Consumer<ButtonEvent> events) {
        this.input = input;
        this.lane = lane;
        debouncer = new Debouncer(0, release, events);
        deadline = lane.alarm(this::advance);
    }

    ButtonInput.Usb input() {
        return input;
    }

    synchronized void grabbed(UsbDevice device, Set<UsbKey> held) {
        if (input.isOn(device) && held.contains(input.key()) && downOn.isEmpty()) {
            downOn.add(device);
            debouncer.letGo();
            debouncer.startHeld();
        }
    }

    synchronized void key(UsbDevice device, UsbKey key, boolean down) {
        if (!key.equals(input.key()) || !input.isOn(device)) {
            return;
        }
        if (down) {
            downOn.add(device);
        } else {
            downOn.remove(device);
        }
        debouncer.edge(!downOn.isEmpty(), lane.now());
        advance();
    }

    private synchronized void advance() {
        debouncer.advanceTo(lane.now());
        deadline.setAt(debouncer.deadline());
    }
}

package jackpottable.hal.buttons;

import jackpottable.hal.config.ButtonId;
import jackpottable.hal.config.ButtonInput;
import jackpottable.hal.port.Device;
import jackpottable.hal.port.DeviceException;
import jackpottable.hal.port.Trouble;
import jackpottable.hal.port.UsbDevice;
import jackpottable.hal.port.UsbInputs;
import jackpottable.hal.port.UsbKey;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Keeps every USB device that has one of the table's buttons grabbed, as devices come and go. */
public final class UsbButtons implements Device {
    /** A device that was just plugged in is root's until udev has seen it, which takes seconds on a busy Pi. */
    private static final int SCANS_ALLOWED_FOR_UDEV = 10;

    private final UsbInputs usb;
    private final Map<ButtonId, UsbButton> buttons;
    private final Map<UsbDevice, UsbInputs.Grab> grabs = new HashMap<>();

    /** A key that moves while its device is being grabbed is heard after the keys that were already down. */
    private final Object grabbing = new Object();

    /** The number of the scan that first found each device that is still refused. */
    private final Map<UsbDevice, Long> refusedSinceScan = new HashMap<>();

    private long scans;
    private boolean closed;

    public UsbButtons(UsbInputs usb, Map<ButtonId, UsbButton> buttons) {
        this.usb = usb;
        this.buttons = buttons;
    }

    /** Grabs what has been plugged in, and forgets what has gone. Returns the buttons that cannot be heard, and why. */
    public synchronized Map<ButtonId, DeviceException> rescan() {
        if (closed) {
            return Map.of();
        }
        grabs.values().removeIf(grab -> !grab.isAlive());
        Map<UsbDevice, DeviceException> refused = new HashMap<>();
        for (UsbDevice device : wanted(usb.plugged())) {
            try {
                grabs.computeIfAbsent(device, this::grab);
            } catch (DeviceException problem) {
                refused.put(device, problem);
                refusedSinceScan.putIfAbsent(device, scans);
            }
        }
        refusedSinceScan.keySet().retainAll(refused.keySet());
        refused.keySet().removeIf(this::mayBeWaitingForUdev);
        scans++;
        Map<ButtonId, DeviceException> problems = new LinkedHashMap<>();
        buttons.forEach((id, button) -> problemOf(id, button.input(), refused).ifPresent(why -> problems.put(id, why)));
        return problems;
    }

    @Override
    public synchronized void close() {
        closed = true;
        grabs.values().forEach(UsbInputs.Grab::close);
        grabs.clear();
    }

    /** Whatever shares a plug with a button is taken too, or an encoder's power key would switch the table off. */
    private List<UsbDevice> wanted(List<UsbDevice> plugged) {
        Set<String> sockets = plugged.stream()
                .filter(device -> buttons.values().stream()
                        .anyMatch(button -> button.input().isOn(device)))
                .map(UsbDevice::socket)
                .collect(Collectors.toSet());
        return plugged.stream()
                .filter(device -> sockets.contains(device.socket()))
                .toList();
    }

    private UsbInputs.Grab grab(UsbDevice device) {
        synchronized (grabbing) {
            UsbInputs.Grab grab = usb.grab(device, (key, down) -> deliver(device, key, down));
            buttons.values().forEach(button -> button.grabbed(device, grab.heldAtFirst()));
            return grab;
        }
    }

    private void deliver(UsbDevice device, UsbKey key, boolean down) {
        synchronized (grabbing) {
            buttons.values().forEach(button -> button.key(device, key, down));
        }
    }

    /** One that was there from the start has had its time. */
    private boolean mayBeWaitingForUdev(UsbDevice device) {
        long since = refusedSinceScan.getOrDefault(device, scans);
        return since > 0 && scans - since < SCANS_ALLOWED_FOR_UDEV;
    }

    private Optional<DeviceException> problemOf(
            ButtonId id, ButtonInput.Usb input, Map<UsbDevice, DeviceException> refused) {
        if (grabs.keySet().stream().anyMatch(input::isOn)) {
            return Optional.empty();
        }
        return refused.entrySet().stream()
                .filter(entry -> input.isOn(entry.getKey()))
                .map(Map.Entry::getValue)
                .findFirst()
                .or(() -> Optional.of(new DeviceException(Trouble.USB_MISSING, id.label(), input)));
    }
}

package jackpottable.controller.devices;

import jackpottable.controller.faults.Fault;
import jackpottable.controller.faults.Faults;
import jackpottable.controller.text.Message;
import jackpottable.hal.buttons.DebouncedButton;
import jackpottable.hal.buttons.UsbButton;
import jackpottable.hal.buttons.UsbButtons;
import jackpottable.hal.config.ButtonId;
import jackpottable.hal.config.ButtonInput;
import jackpottable.hal.config.ButtonWiring;
import jackpottable.hal.port.DeviceException;
import jackpottable.hal.port.Ports;
import jackpottable.hal.time.Alarm;
import jackpottable.hal.time.Lane;
import jackpottable.hal.time.Timebase;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/** All of a table's buttons, on pins or on USB, and the lamps in them. */
final class ButtonBank {
    private static final long REREAD_NANOS = 500 * Timebase.MILLISECOND;

    private final Lane lane;
    private final Alarm reread;
    private final List<ReconnectingDevice<DebouncedButton>> onPins = new ArrayList<>();
    private final List<ReconnectingDevice<ButtonLamp>> lamps = new ArrayList<>();
    private final Map<ButtonId, Faults.Indicator> usbFaults = new LinkedHashMap<>();
    private final UsbButtons onUsb;
    private volatile Set<ButtonId> lit = Set.of();
    private volatile boolean closed;

    ButtonBank(Ports ports, ButtonWiring wiring, Lane lane, Faults faults, Function<ButtonId, ButtonRelay> relays) {
        this.lane = lane;
        reread = lane.alarm(this::reread);
        Map<ButtonId, UsbButton> usbButtons = new LinkedHashMap<>();
        wiring.fitted().forEach((id, button) -> {
            ButtonRelay relay = relays.apply(id);
            Faults.Indicator fault = faults.indicator(Fault.Part.BUTTON);
            switch (button.input()) {
                case ButtonInput.Pin pin ->
                    onPins.add(new ReconnectingDevice<>(
                            lane,
                            fault,
                            () -> DebouncedButton.open(ports, pin, button.release(), relay.tableLane(), relay),
                            DebouncedButton::reread));
                case ButtonInput.Usb key -> {
                    usbButtons.put(id, new UsbButton(key, button.release(), relay.tableLane(), relay::on));
                    usbFaults.put(id, fault);
                }
            }
        });
        onUsb = new UsbButtons(ports.usb(), usbButtons);
        wiring.lamps()
                .forEach((id, pin) -> lamps.add(new ReconnectingDevice<>(
                        lane,
                        faults.indicator(Fault.Part.BUTTON),
                        () -> new ButtonLamp(ports.openOutput(pin)),
                        lamp -> lamp.light(lit.contains(id)))));
    }

    /** The buttons are listening when this returns. */
    void open() {
        lamps.forEach(ReconnectingDevice::updateSoon);
        reread();
    }

    void light(Set<ButtonId> buttons) {
        if (!buttons.equals(lit)) {
            lit = buttons;
            lamps.forEach(ReconnectingDevice::updateSoon);
        }
    }

    /** Stops rereading, and returns what closes each device. */
    Stream<Runnable> stop() {
        closed = true;
        Stream<Runnable> onHeader =
                Stream.concat(lamps.stream(), onPins.stream()).map(device -> device::close);
        return Stream.concat(onHeader, Stream.<Runnable>of(onUsb::close));
    }

    private void reread() {
        if (closed) {
            return;
        }
        onPins.forEach(ReconnectingDevice::update);
        if (!usbFaults.isEmpty()) {
            rescanUsb();
        }
        reread.setAt(lane.now() + REREAD_NANOS);
    }

    private void rescanUsb() {
        Map<ButtonId, DeviceException> problems = onUsb.rescan();
        usbFaults.forEach((id, fault) ->
                Optional.ofNullable(problems.get(id)).map(Message::about).ifPresentOrElse(fault::raise, fault::clear));
    }
}

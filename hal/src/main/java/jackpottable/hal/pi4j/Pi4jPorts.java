package jackpottable.hal.pi4j;

import jackpottable.hal.config.PinUse;
import jackpottable.hal.config.Wiring;
import jackpottable.hal.evdev.EvdevInputs;
import jackpottable.hal.pi.GpioChip;
import jackpottable.hal.pi.PiDevices;
import jackpottable.hal.pi.PwmChannel;
import jackpottable.hal.port.ActiveLevel;
import jackpottable.hal.port.DeviceException;
import jackpottable.hal.port.Gpio;
import jackpottable.hal.port.InputLine;
import jackpottable.hal.port.OutputLine;
import jackpottable.hal.port.Ports;
import jackpottable.hal.port.SpiBus;
import jackpottable.hal.port.Tone;
import jackpottable.hal.port.Trouble;
import jackpottable.hal.port.UsbInputs;
import java.nio.file.Files;
import java.nio.file.Path;

/** A Raspberry Pi's ports, through Pi4J. */
public final class Pi4jPorts implements Ports {
    private static final String EBUSY = "Device or resource busy";

    private final Wiring wiring;
    private final Access access;
    private final Providers providers;
    private final UsbInputs usb;

    Pi4jPorts(Wiring wiring, Access access, Providers providers, UsbInputs usb) {
        this.usb = usb;
        this.wiring = wiring;
        this.access = access;
        this.providers = providers;
    }

    /**
     * Touches no pin, and loads no native code. While an input is open Pi4J keeps the JVM alive.
     *
     * @throws DeviceException if this machine has no GPIO chip
     */
    public static Pi4jPorts open(Wiring wiring) {
        return open(wiring, new PiDevices(Path.of("/")));
    }

    static Pi4jPorts open(Wiring wiring, PiDevices devices) {
        GpioChip chip = devices.gpioChip().orElseThrow(() -> new DeviceException(Trouble.NO_GPIO_CHIP));
        return new Pi4jPorts(
                wiring,
                new Access(devices, Files::isWritable),
                Providers.start(chip),
                new EvdevInputs(devices.files()));
    }

    @Override
    public InputLine openInput(Gpio pin, InputLine.Pull pull, InputLine.EdgeListener listener) {
        access.gpio();
        Pi4jFailures failures = lineGuard(pin);
        return failures.get(() -> Pi4jInput.open(providers, pin, pull, listener, failures));
    }

    @Override
    public OutputLine openOutput(Gpio pin, ActiveLevel active) {
        access.gpio();
        Pi4jFailures failures = lineGuard(pin);
        return failures.get(() -> Pi4jOutput.open(providers, pin, active, failures));
    }

    @Override
    public SpiBus openSpi(int hertz) {
        Path device = access.spi();
        Pi4jFailures failures =
                new Pi4jFailures((failure, detail) -> new DeviceException(failure, Trouble.SPI_FAILED, device, detail));
        return failures.get(() -> new Pi4jSpi(providers, hertz, failures));
    }

    @Override
    public Tone openTone(Gpio pin, ActiveLevel active) {
        PwmChannel channel = access.pwm(pin);
        Pi4jFailures failures = new Pi4jFailures(
                (failure, detail) -> new DeviceException(failure, Trouble.PWM_FAILED, channel.folder(), detail));
        return failures.get(() -> Pi4jTone.open(providers, channel, active, access, failures));
    }

    @Override
    public UsbInputs usb() {
        return usb;
    }

    /** Close the ports first: this frees whatever is still open, but silences nothing. */
    @Override
    public void close() {
        providers.context().shutdown();
    }

    private Pi4jFailures lineGuard(Gpio pin) {
        String key = PinUse.of(wiring).stream()
                .filter(use -> use.pin().equals(pin))
                .map(PinUse::key)
                .findFirst()
                .orElseGet(pin::toString);
        return new Pi4jFailures((failure, detail) -> new DeviceException(
                failure, detail.contains(EBUSY) ? Trouble.LINE_BUSY : Trouble.LINE_FAILED, pin, key, detail));
    }
}

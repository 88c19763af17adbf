package jackpottable.hal.pi4j;

import com.pi4j.context.Context;
import com.pi4j.io.gpio.digital.DigitalOutput;
import com.pi4j.io.gpio.digital.DigitalOutputConfig;
import com.pi4j.io.gpio.digital.DigitalState;
import jackpottable.hal.port.ActiveLevel;
import jackpottable.hal.port.Gpio;
import jackpottable.hal.port.OutputLine;

/** An output line through gpiod. */
record Pi4jOutput(Context context, DigitalOutput output, Pi4jFailures failures) implements OutputLine {
    static OutputLine open(Providers providers, Gpio pin, ActiveLevel active, Pi4jFailures failures) {
        DigitalOutputConfig config = DigitalOutput.newConfigBuilder(providers.context())
                .id("jackpot-out-" + pin.number())
                .address(pin.number())
                .initial(active == ActiveLevel.HIGH ? DigitalState.LOW : DigitalState.HIGH)
                .build();
        return new Pi4jOutput(providers.context(), providers.outputs().create(config), failures);
    }

    /** Not through {@code failures} unless it fails: a latch is set for every frame, and a lambda would be an allocation. */
    @Override
    public void set(boolean high) {
        try {
            output.state(high ? DigitalState.HIGH : DigitalState.LOW);
        } catch (RuntimeException failure) {
            throw failures.explain(failure);
        }
    }

    @Override
    public void close() {
        failures.run(() -> context.shutdown(output.id()));
    }
}

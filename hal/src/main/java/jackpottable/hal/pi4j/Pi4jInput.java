package jackpottable.hal.pi4j;

import com.pi4j.context.Context;
import com.pi4j.io.gpio.digital.DigitalInput;
import com.pi4j.io.gpio.digital.DigitalInputConfig;
import com.pi4j.io.gpio.digital.PullResistance;
import jackpottable.hal.port.Gpio;
import jackpottable.hal.port.InputLine;

/** An input line through gpiod. */
record Pi4jInput(Context context, DigitalInput input, Pi4jFailures failures) implements InputLine {
    static InputLine open(Providers providers, Gpio pin, Pull pull, EdgeListener listener, Pi4jFailures failures) {
        DigitalInputConfig config = DigitalInput.newConfigBuilder(providers.context())
                .id("jackpot-in-" + pin.number())
                .address(pin.number())
                .pull(pull == Pull.UP ? PullResistance.PULL_UP : PullResistance.PULL_DOWN)
                .debounce(0L)
                .build();
        DigitalInput input = providers.inputs().create(config);
        input.addListener(event -> listener.edge(event.state().isHigh()));
        return new Pi4jInput(providers.context(), input, failures);
    }

    @Override
    public boolean isHigh() {
        return failures.get(input::isHigh);
    }

    @Override
    public void close() {
        failures.run(() -> context.shutdown(input.id()));
    }
}

package jackpottable.hal.pi4j;

import com.pi4j.context.Context;
import com.pi4j.io.spi.Spi;
import com.pi4j.io.spi.SpiConfig;
import com.pi4j.io.spi.SpiMode;
import jackpottable.hal.port.DeviceException;
import jackpottable.hal.port.SpiBus;
import jackpottable.hal.port.Trouble;

/** The first SPI bus, through spidev. */
final class Pi4jSpi implements SpiBus {
    private final Context context;
    private final Spi spi;
    private final Pi4jFailures failures;
    private byte[] answer = new byte[0];

    Pi4jSpi(Providers providers, int hertz, Pi4jFailures failures) {
        this.failures = failures;
        context = providers.context();
        SpiConfig config = Spi.newConfigBuilder(context)
                .id("jackpot-spi")
                .bus(0)
                .address(0)
                .mode(SpiMode.MODE_0)
                .baud(hertz)
                .build();
        spi = providers.spi().create(config);
    }

    /** Pi4J's own {@code write} would split a long frame, and leave a native buffer behind on every call. */
    @Override
    public void write(byte[] bytes) {
        if (answer.length < bytes.length) {
            answer = new byte[bytes.length];
        }
        try {
            if (spi.transfer(bytes, 0, answer, 0, bytes.length) < 0) {
                throw new DeviceException(Trouble.TRANSFER_REFUSED, bytes.length);
            }
        } catch (DeviceException refused) {
            throw refused;
        } catch (RuntimeException failure) {
            throw failures.explain(failure);
        }
    }

    /** Shutting it down does not close its file. */
    @Override
    public void close() {
        failures.run(() -> {
            spi.close();
            context.shutdown(spi.id());
        });
    }
}

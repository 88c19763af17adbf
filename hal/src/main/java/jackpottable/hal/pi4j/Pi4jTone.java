package jackpottable.hal.pi4j;

import com.pi4j.context.Context;
import com.pi4j.io.pwm.Pwm;
import com.pi4j.io.pwm.PwmConfig;
import com.pi4j.io.pwm.PwmType;
import jackpottable.hal.pi.PwmChannel;
import jackpottable.hal.port.ActiveLevel;
import jackpottable.hal.port.DeviceException;
import jackpottable.hal.port.Tone;

/** A hardware PWM channel, through sysfs. */
record Pi4jTone(Context context, Pwm pwm, ActiveLevel active, Pi4jFailures failures) implements Tone {
    private static final int ALWAYS_HIGH_PERCENT = 100;
    private static final int RESTING_HERTZ = 1000;

    /** It is silenced first, since a program that was killed may have left it sounding. */
    static Tone open(
            Providers providers, PwmChannel channel, ActiveLevel active, Access access, Pi4jFailures failures) {
        PwmConfig config = Pwm.newConfigBuilder(providers.context())
                .id("jackpot-pwm")
                .address(channel.channel())
                .pwmType(PwmType.HARDWARE)
                .build();
        Pi4jTone tone =
                new Pi4jTone(providers.context(), providers.pwm(channel.chip()).create(config), active, failures);
        try {
            access.exported(channel);
            tone.silence();
            return tone;
        } catch (DeviceException problem) {
            tone.release();
            throw problem;
        }
    }

    @Override
    public void play(int hertz, int dutyPercent) {
        failures.run(() -> pwm.on(active == ActiveLevel.HIGH ? dutyPercent : ALWAYS_HIGH_PERCENT - dutyPercent, hertz));
    }

    /**
     * At no frequency Pi4J zeroes the duty before it disables the channel, so that the pin cannot stop high. A pin that
     * must rest high runs on at full duty, since the level of a disabled channel is up to its driver.
     */
    @Override
    public void silence() {
        failures.run(() -> {
            if (active == ActiveLevel.LOW) {
                pwm.on(ALWAYS_HIGH_PERCENT, RESTING_HERTZ);
            } else {
                pwm.setFrequency(0);
                pwm.on();
            }
        });
    }

    /** Shutting a channel down leaves it sounding. */
    @Override
    public void close() {
        try {
            silence();
        } finally {
            release();
        }
    }

    private void release() {
        failures.run(() -> context.shutdown(pwm.id()));
    }
}

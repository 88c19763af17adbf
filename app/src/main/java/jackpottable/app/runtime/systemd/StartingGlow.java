package jackpottable.app.runtime.systemd;

import jackpottable.controller.house.House;
import jackpottable.controller.shows.lights.Look;
import jackpottable.hal.config.LedWiring;
import jackpottable.hal.leds.Frame;
import jackpottable.hal.leds.FrameEncoder;
import jackpottable.hal.time.SpareTime;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Leaves a frame for the package's {@code glow} script, which lights the lamps with it at the next power-on, long before
 * Java runs. The file holds a line with the SPI clock and the frame's length, and then the frame's bytes.
 */
public final class StartingGlow {
    private static final Logger LOG = LoggerFactory.getLogger(StartingGlow.class);

    /** The most that {@code spi-pipe} sends at once. */
    private static final int MOST_BYTES = 16_384;

    private static final int DIMMER_THAN_PLAY = 4;

    private StartingGlow() {}

    /** Returns at once, and does nothing outside the service. */
    public static void leave(LedWiring leds, House.Style style) {
        Optional.ofNullable(System.getenv("JACKPOT_GLOW"))
                .ifPresent(file -> new SpareTime("glow").execute(() -> leave(leds, style, Path.of(file))));
    }

    static void leave(LedWiring leds, House.Style style, Path file) {
        FrameEncoder encoder = new FrameEncoder(leds);
        // Shift registers show nothing without a pulse on their latch.
        if (leds.type() == LedWiring.Type.SHIFT_REGISTER || encoder.frameBytes() > MOST_BYTES) {
            return;
        }
        ByteArrayOutputStream note = new ByteArrayOutputStream();
        note.writeBytes((encoder.hertz() + " " + encoder.frameBytes() + "\n").getBytes(StandardCharsets.US_ASCII));
        note.writeBytes(encoder.encode(glow(leds, style), Math.ceilDiv(style.brightness(), DIMMER_THAN_PLAY)));
        try {
            if (!Files.exists(file) || !Arrays.equals(Files.readAllBytes(file), note.toByteArray())) {
                Files.write(file, note.toByteArray());
            }
        } catch (IOException problem) {
            LOG.info("At the next power-on, the lamps will stay dark until the table runs: {}", problem.toString());
        }
    }

    private static Frame glow(LedWiring leds, House.Style style) {
        int colour = new Look(style.theme(), false, false, false).treasure();
        Frame frame = new Frame(leds.layout().rimPixels());
        frame.fillBoard(colour);
        frame.fillRim(colour);
        return frame;
    }
}

package jackpottable.app.runtime.systemd;

import static org.assertj.core.api.Assertions.assertThat;

import jackpottable.app.bench.TestWirings;
import jackpottable.controller.house.House;
import jackpottable.hal.config.LedWiring;
import jackpottable.hal.config.Wiring;
import jackpottable.hal.time.VirtualTime;
import jackpottable.simulator.wires.SimulatedPorts;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** Runs the package's own script on what a table has left, with a stand-in for {@code spi-pipe}. */
@EnabledOnOs(OS.LINUX)
class StartingGlowTest {
    private static final String PACKAGE = "src/dist/deb/root/usr";

    @TempDir
    Path root;

    @BeforeEach
    void install() throws IOException {
        Files.writeString(root.resolve("jackpot.json"), "{}");
        program("udevadm", "");
        program("spi-pipe", "echo \"$4\" >hertz; head -c \"$6\" >wire");
    }

    @ParameterizedTest
    @EnumSource(names = "SHIFT_REGISTER", mode = EnumSource.Mode.EXCLUDE)
    void everyLampOfEveryStripGlows(LedWiring.Type type) throws IOException, InterruptedException {
        Wiring wiring = TestWirings.of(type, 60);
        tableRuns(wiring);

        powerOn();

        SimulatedPorts ports = new SimulatedPorts(wiring, new VirtualTime());
        int hertz = Integer.parseInt(Files.readString(root.resolve("hertz")).strip());
        ports.openSpi(hertz).write(Files.readAllBytes(root.resolve("wire")));
        assertThat(ports.lamps().lit()).containsOnly(3);
        assertThat(ports.lamps().rim()).hasSize(33).doesNotContain(0);
    }

    @Test
    void aFrameForOtherSettingsIsNotSent() throws IOException, InterruptedException {
        tableRuns(Wiring.REFERENCE);
        Files.writeString(root.resolve("jackpot.json"), "{\"leds\": {\"type\": \"apa102\"}}");

        powerOn();

        assertThat(root.resolve("wire")).doesNotExist();
    }

    @Test
    void aTableThatHasStartedKeepsItsLamps() throws IOException, InterruptedException {
        tableRuns(Wiring.REFERENCE);
        Files.createDirectory(root.resolve("running"));

        powerOn();

        assertThat(root.resolve("wire")).doesNotExist();
    }

    @ParameterizedTest
    @CsvSource({"SHIFT_REGISTER, 27", "WS2812, 700"})
    void lampsThatTheScriptCannotDriveAreLeftAlone(LedWiring.Type type, int pixels)
            throws IOException, InterruptedException {
        tableRuns(TestWirings.of(type, pixels));

        powerOn();

        assertThat(root.resolve("wire")).doesNotExist();
    }

    private void tableRuns(Wiring wiring) throws IOException, InterruptedException {
        StartingGlow.leave(
                wiring.leds(),
                House.DEFAULT.style(),
                Path.of(shell("glow_frame").strip()));
    }

    private void powerOn() throws IOException, InterruptedException {
        shell(packaged("libexec/jackpot-table/glow")
                .replaceFirst("(?m)^\\. .*", "")
                .replace("/run/jackpot-table", "running"));
    }

    private String shell(String script) throws IOException, InterruptedException {
        String here = "\nCACHES=$PWD JACKPOT_CONFIG=jackpot.json PATH=$PWD:$PATH\n";
        Process shell = new ProcessBuilder("sh", "-c", packaged("share/jackpot-table/installation.sh") + here + script)
                .directory(root.toFile())
                .start();
        String printed = new String(shell.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertThat(shell.waitFor()).isZero();
        return printed;
    }

    private void program(String name, String script) throws IOException {
        Files.setPosixFilePermissions(
                Files.writeString(root.resolve(name), "#!/bin/sh\n" + script),
                PosixFilePermissions.fromString("rwx------"));
    }

    private static String packaged(String file) throws IOException {
        return Files.readString(Stream.of(Path.of(PACKAGE, file), Path.of("app", PACKAGE, file))
                .filter(Files::exists)
                .findFirst()
                .orElseThrow());
    }
}

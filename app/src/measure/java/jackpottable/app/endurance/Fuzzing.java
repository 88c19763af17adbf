package jackpottable.app.endurance;

import static org.assertj.core.api.Assertions.assertThat;

import jackpottable.app.FuzzedReaders;
import jackpottable.app.FuzzedReaders.Input;
import jackpottable.app.machine.InstalledGames;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.io.file.PathUtils;

/**
 * Fuzzes the pages' messages, the backup's zip, and the files that the table reads. The first two are seeded. The last
 * is Jazzer on {@link FuzzedReaders}, which starts from the fixtures and saves a finding in {@code target/fuzzing}.
 */
final class Fuzzing {
    private static final int EVENINGS = Integer.getInteger("evenings", 25);
    private static final int BACKUPS = Integer.getInteger("backups", 1_000);
    private static final Duration JAZZER_TIME = Duration.ofSeconds(Integer.getInteger("seconds", 60));
    private static final Path CORPUS = Path.of("target", "fuzzing", "corpus");
    private static final String SCRIPT = """
            new jackpot players="Zoë Ann",Bo,bot:Cy chips=5 end=30m variants=lose-to-win first=Bo # a comment
            roll 3 4
            pause
            resume
            fault disk on
            new jackpot players=A,B board=0,1,2,3,1,3,0,3,2 purses=3,20
            dice 1 1
            down roll
            wait 200us
            up roll
            settle
            new lottery players=Ann,bot:Bo
            show
            """;

    private Fuzzing() {}

    private interface SeededRun {
        void run(long seed, Outcomes outcomes) throws IOException;
    }

    static void main() throws IOException, InterruptedException {
        Outcomes outcomes = new Outcomes();
        outcomes.watchLog();
        repeat(EVENINGS, PageFuzzing::run, outcomes);
        outcomes.report("messages");
        // In memory, to spare the disk the syncs.
        Path scratch = Files.createTempDirectory(Path.of("/dev/shm"), "backups");
        try {
            repeat(BACKUPS, new BackupFuzzing(scratch)::run, outcomes);
        } finally {
            PathUtils.deleteDirectory(scratch);
        }
        outcomes.report("zips");
        assertThat(outcomes.failures()).as("failures").isZero();
        fuzzFiles();
    }

    private static void repeat(int seeds, SeededRun run, Outcomes outcomes) {
        for (int seed = 0; seed < seeds; seed++) {
            try {
                run.run(seed, outcomes);
            } catch (IOException | RuntimeException | AssertionError problem) {
                outcomes.fail(problem);
            }
        }
    }

    private static void fuzzFiles() throws IOException, InterruptedException {
        sow();
        Process jazzer = new ProcessBuilder(
                        Product.JAVA,
                        "--enable-native-access=ALL-UNNAMED",
                        "-XX:+EnableDynamicAgentLoading",
                        "-Xmx512m",
                        "-cp",
                        System.getProperty("java.class.path"),
                        "com.code_intelligence.jazzer.Jazzer",
                        "--target_class=" + FuzzedReaders.class.getName(),
                        "--instrumentation_includes=jackpottable.controller.**:jackpottable.simulator.script.**",
                        "--instrumentation_excludes=jackpottable.controller.shows.**:jackpottable.controller.devices.**",
                        "--reproducer_path=" + CORPUS.getParent(),
                        "-artifact_prefix=" + CORPUS.getParent() + "/",
                        "-max_total_time=" + JAZZER_TIME.toSeconds(),
                        "-timeout=60",
                        "-seed=1",
                        CORPUS.toString())
                .inheritIO()
                .start();
        assertThat(jazzer.waitFor()).as("Jazzer's exit code").isZero();
    }

    private static void sow() throws IOException {
        Files.createDirectories(CORPUS);
        seed(Input.SETTINGS, InstalledGames.SETTINGS.sample());
        seedWithExtremes(
                Input.SETTINGS, Files.readString(FuzzedReaders.FIXTURES.resolve("settings/fixtures/every-key.json")));
        seed(Input.SCRIPT, SCRIPT);
        for (Input kind : List.of(Input.HISTORY, Input.SUMMARY, Input.PREFERENCES)) {
            seedWithExtremes(kind, Files.readString(FuzzedReaders.DATA.resolve(kind.file)));
        }
        try (Stream<Path> files = Files.walk(FuzzedReaders.DATA)) {
            for (Path journal :
                    files.filter(file -> file.toString().endsWith(".journal")).toList()) {
                List<String> lines = Files.readAllLines(journal);
                seed(Input.RAW_JOURNAL, Files.readString(journal));
                seedWithExtremes(Input.JOURNAL, String.join("\n", lines.subList(0, 2)));
                seedWithExtremes(Input.JOURNAL, String.join("\n", lines.subList(0, lines.size() - 1)));
            }
        }
    }

    private static void seedWithExtremes(Input kind, String text) throws IOException {
        seed(kind, text);
        for (String variant : Extremes.of(text)) {
            seed(kind, variant);
        }
    }

    private static void seed(Input kind, String text) throws IOException {
        char first = (char) Arrays.asList(Input.values()).indexOf(kind);
        Files.writeString(CORPUS.resolve(kind + "-" + Integer.toHexString(text.hashCode())), first + text);
    }
}

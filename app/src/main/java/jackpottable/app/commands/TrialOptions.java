package jackpottable.app.commands;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import jackpottable.tools.statistics.ProgressBar;
import jackpottable.tools.statistics.Trials;
import java.io.Console;
import java.io.PrintWriter;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Consumer;
import java.util.function.LongConsumer;
import picocli.CommandLine.Option;

/** The options that every {@code simulate} subcommand takes. */
final class TrialOptions {
    @Option(names = "--games", paramLabel = "N", description = "How many games to play (default: 10000).")
    private long games = 10_000;

    @Option(names = "--seed", paramLabel = "N", description = "The same seed gives the same result (default: random).")
    private long seed = ThreadLocalRandom.current().nextInt(Integer.MAX_VALUE);

    @Option(names = "--threads", paramLabel = "N", description = "Changes only the speed (default: one for each core).")
    private int threads = Math.min(Trials.MAX_THREADS, Runtime.getRuntime().availableProcessors());

    @Option(names = "--json", description = "Prints one line of JSON, and no progress bar.")
    private boolean json;

    Trials trials() {
        return new Trials(games, seed, threads);
    }

    /** Prints the result as JSON or in words, as was asked. */
    void report(PrintWriter out, Object summary, Consumer<PrintWriter> inWords) throws JsonProcessingException {
        if (json) {
            out.println(new ObjectMapper().writeValueAsString(summary));
        } else {
            inWords.accept(out);
        }
    }

    LongConsumer progress(PrintWriter err) {
        boolean terminal = Optional.ofNullable(System.console())
                .filter(Console::isTerminal)
                .isPresent();
        return json ? _ -> {} : new ProgressBar(err, games, terminal);
    }
}

package jackpottable.app.commands;

import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Option;

/** The option that chooses the bots, for every {@code simulate} subcommand that has some. */
final class BotOptions {
    @Option(
            names = "--bots",
            paramLabel = "B",
            split = ",",
            description = "easy or hard, seat by seat; a shorter list repeats (default: easy).")
    private List<String> levels = new ArrayList<>(List.of("easy"));

    List<String> levels() {
        return levels;
    }

    /** As many as are named, if that is more than one. */
    int seatsOr(int usual) {
        return levels.size() > 1 ? levels.size() : usual;
    }
}

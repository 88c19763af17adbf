package jackpottable.app.commands;

import com.fasterxml.jackson.core.JsonProcessingException;
import jackpottable.controller.games.jackpot.JackpotOptions;
import jackpottable.controller.games.jackpot.JackpotSection;
import jackpottable.controller.games.jackpot.odds.TablePace;
import jackpottable.controller.games.jackpot.rules.Ending;
import jackpottable.controller.games.jackpot.rules.Jackpot;
import jackpottable.controller.games.jackpot.rules.Rules;
import jackpottable.controller.games.jackpot.rules.Variant;
import jackpottable.controller.text.Refusal;
import jackpottable.tools.games.jackpot.JackpotSimulation;
import jackpottable.tools.games.jackpot.JackpotStatistics;
import jackpottable.tools.games.jackpot.JackpotStatisticsText;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code jackpot simulate jackpot}. */
@Command(
        name = "jackpot",
        description = {
            "How long games of Jackpot take, and which seats win.",
            "The first seat starts. Chips, ending and variants default to the settings'."
        })
final class SimulateJackpotCommand implements Callable<Integer> {
    private static final double QUICKEST_ROLL = 0.1;
    private static final double SLOWEST_ROLL = 3600;

    @Mixin
    CommonOptions common = new CommonOptions();

    @Option(names = "--players", paramLabel = "N", description = "From 2 to 32 (default: 4).")
    private int players = 4;

    @Option(names = "--chips", paramLabel = "N", description = "For each player, from 1 to 999.")
    private @Nullable Integer chips;

    @Option(names = "--end", paramLabel = "E", description = "first-out, last-standing, or a time such as 30m.")
    private @Nullable String end;

    @Option(
            names = "--variants",
            paramLabel = "V",
            split = ",",
            description = "lucky-snake-eyes, lose-to-win, or both.")
    private @Nullable List<String> variants;

    @Option(
            names = "--seconds-per-roll",
            paramLabel = "S",
            description = "Turns rolls into minutes, and a time limit into rolls (default: 6).")
    private double secondsPerRoll = TablePace.DEFAULT_TURN.toSeconds();

    @Mixin
    TrialOptions trials = new TrialOptions();

    @Override
    public Integer call() throws JsonProcessingException {

        JackpotStatistics statistics =
                new JackpotSimulation(opening(), turn()).run(trials.trials(), trials.progress(common.err()));
        trials.report(common.out(), statistics.summary(), statistics::print);
        return Cli.FINE;
    }

    private Jackpot opening() {
        JackpotOptions usual = common.settings().of(new JackpotSection());
        Rules rules = Rules.of(
                end == null ? usual.ending() : Ending.parse(end),
                variants == null
                        ? usual.variants()
                        : variants.stream()
                                .filter(name -> !name.isBlank())
                                .map(Variant::parse)
                                .collect(Collectors.toSet()));
        return Jackpot.start(rules, players, chips == null ? usual.chips() : chips, 0);
    }

    private Duration turn() {
        if (!(secondsPerRoll >= QUICKEST_ROLL && secondsPerRoll <= SLOWEST_ROLL)) {
            throw new Refusal(JackpotStatisticsText.BAD_TURN, secondsPerRoll);
        }
        return Duration.ofMillis(Math.round(secondsPerRoll * 1000));
    }
}

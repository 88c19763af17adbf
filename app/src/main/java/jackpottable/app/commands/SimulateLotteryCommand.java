package jackpottable.app.commands;

import com.fasterxml.jackson.core.JsonProcessingException;
import jackpottable.controller.games.lottery.LotterySection;
import jackpottable.tools.games.lottery.LotterySimulation;
import jackpottable.tools.games.lottery.LotteryStatistics;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code jackpot simulate lottery}. */
@Command(
        name = "lottery",
        description =
                "How bots fare at Thanks a Lottery, and how its rounds end, with the deck and prizes in the settings.")
final class SimulateLotteryCommand implements Callable<Integer> {
    private static final int USUAL_PLAYERS = 4;

    @Mixin
    CommonOptions common = new CommonOptions();

    @Option(
            names = "--players",
            paramLabel = "N",
            description = "From 2 to 6 (default: as many as --bots names, or 4).")
    private @Nullable Integer players;

    @Mixin
    BotOptions bots = new BotOptions();

    @Mixin
    TrialOptions trials = new TrialOptions();

    @Override
    public Integer call() throws JsonProcessingException {
        int seats = Objects.requireNonNullElse(players, bots.seatsOr(USUAL_PLAYERS));
        LotteryStatistics statistics = LotterySimulation.of(
                        common.settings().of(new LotterySection()), seats, bots.levels())
                .run(trials.trials(), trials.progress(common.err()));
        trials.report(common.out(), statistics.summary(), statistics::print);
        return Cli.FINE;
    }
}

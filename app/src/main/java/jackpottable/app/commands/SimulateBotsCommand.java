package jackpottable.app.commands;

import com.fasterxml.jackson.core.JsonProcessingException;
import jackpottable.app.machine.InstalledGames;
import jackpottable.controller.game.Game;
import jackpottable.controller.game.GameId;
import jackpottable.controller.game.GameOption;
import jackpottable.controller.game.Options;
import jackpottable.controller.settings.Settings;
import jackpottable.tools.statistics.BotMatches;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Option;

/** {@code jackpot simulate GAME}, for any game with bots that has no subcommand of its own. */
@Command(description = "Which seats win when bots play. The first seat starts, and options default to the settings'.")
final class SimulateBotsCommand implements Callable<Integer> {
    private final GameId id;
    private final Map<String, OptionSpec> amounts = new HashMap<>();

    @Mixin
    CommonOptions common = new CommonOptions();

    @Option(names = "--players", paramLabel = "N", description = "Default: as many as --bots names, or 2.")
    private @Nullable Integer players;

    @Mixin
    BotOptions bots = new BotOptions();

    @Mixin
    TrialOptions trials = new TrialOptions();

    private SimulateBotsCommand(GameId id) {
        this.id = id;
    }

    /** Gives each such game its subcommand, with a flag for each amount that it declares. */
    static final class ForEachGame implements CommandLine.IModelTransformer {
        @Override
        public CommandSpec transform(CommandSpec simulate) {
            for (Game<?, ?> game : InstalledGames.games(Settings.DEFAULT).all()) {
                if (hasBots(game)
                        && !simulate.subcommands().containsKey(game.id().name())) {
                    simulate.addSubcommand(game.id().name(), specFor(game));
                }
            }
            return simulate;
        }
    }

    private static <O extends Options> boolean hasBots(Game<O, ?> game) {
        return !game.seating(game.defaultOptions()).bots().isEmpty();
    }

    private static CommandSpec specFor(Game<?, ?> game) {
        SimulateBotsCommand command = new SimulateBotsCommand(game.id());
        CommandSpec spec = CommandSpec.forAnnotatedObject(command);
        for (GameOption<?> option : game.declaredOptions()) {
            if (option instanceof GameOption.Amount<?> amount) {
                OptionSpec flag = OptionSpec.builder("--" + amount.key())
                        .type(Integer.class)
                        .paramLabel("N")
                        .description(amount.name().text() + ", from "
                                + amount.range().least() + " to "
                                + amount.range().most() + ".")
                        .build();
                command.amounts.put(amount.key(), flag);
                spec.addOption(flag);
            }
        }
        return spec;
    }

    @Override
    public Integer call() throws JsonProcessingException {
        BotMatches<?, ?> matches =
                matches(InstalledGames.games(common.settings()).get(id));
        BotMatches.Summary summary = matches.run(trials.trials(), trials.progress(common.err()));
        trials.report(common.out(), summary, out -> matches.print(summary, out));
        return Cli.FINE;
    }

    private <O extends Options> BotMatches<O, ?> matches(Game<O, ?> game) {
        O options = game.defaultOptions();
        for (GameOption<O> option : game.declaredOptions()) {
            OptionSpec flag = amounts.get(option.key());
            if (option instanceof GameOption.Amount<O> amount
                    && flag != null
                    && flag.getValue() instanceof Integer given) {
                options = amount.set().apply(options, given);
            }
        }
        return BotMatches.of(game, options, Objects.requireNonNullElse(players, bots.seatsOr(2)), bots.levels());
    }
}

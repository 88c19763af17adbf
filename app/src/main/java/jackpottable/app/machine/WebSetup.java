package jackpottable.app.machine;

import jackpottable.controller.games.pig.PigGame;
import jackpottable.controller.games.pig.PigMove;
import jackpottable.controller.games.pig.PigText;
import jackpottable.controller.owner.OwnerSecret;
import jackpottable.controller.owner.OwnerService;
import jackpottable.controller.owner.PastGames;
import jackpottable.controller.settings.Settings;
import jackpottable.controller.table.Actor;
import jackpottable.web.WebContext;
import jackpottable.web.WebService;
import jackpottable.web.game.OpenWebGame;
import jackpottable.web.game.WebGames;
import jackpottable.web.games.jackpot.JackpotWebGame;
import jackpottable.web.games.lottery.LotteryWebGame;
import jackpottable.web.network.Network;
import jackpottable.web.owner.BackOffice;
import jackpottable.web.owner.OwnerPage;
import jackpottable.web.phone.PhonePage;
import jackpottable.web.tv.TvPage;
import java.util.List;
import java.util.Optional;

/** Joins the pages and each game's part of them to a table. A new page or game is one line here. */
public final class WebSetup {
    private WebSetup() {}

    /** Not started yet, as the screen comes first. With {@code alwaysOn} the server runs whatever the house has chosen. */
    public static WebService service(
            Machine machine, Settings settings, Surroundings around, OwnerService service, boolean alwaysOn) {
        return new WebService(context(machine, settings, around, service, alwaysOn));
    }

    public static WebContext context(
            Machine machine, Settings settings, Surroundings around, OwnerService service, boolean alwaysOn) {
        Optional<OwnerSecret> secret = around.hasScreen()
                ? Optional.empty()
                : Optional.of(OwnerSecret.open(
                        around.disk(),
                        around.faults(),
                        machine.table().as(Actor.OWNER),
                        around.time().openLane("owner-secret")));
        BackOffice office = new BackOffice(service, new PastGames(around.disk(), new StickCsv()), secret);
        return new WebContext(
                machine.table(),
                settings.web(),
                alwaysOn,
                around.hasScreen(),
                new WebGames(List.of(
                        new JackpotWebGame(),
                        new LotteryWebGame(),
                        new OpenWebGame(PigGame.ID, PigMove.class, List.of(PigText.values())))),
                around.time(),
                around.disk(),
                service.pictures(),
                around.calendar(),
                around.faults(),
                Network::look,
                context -> List.of(new PhonePage(context), new TvPage(context), new OwnerPage(context, office)));
    }
}

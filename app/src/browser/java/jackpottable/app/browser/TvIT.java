package jackpottable.app.browser;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.microsoft.playwright.CDPSession;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.WaitForSelectorState;
import jackpottable.app.web.ServedForTest;
import jackpottable.controller.game.Action;
import jackpottable.controller.game.Player;
import jackpottable.controller.game.PlayerId;
import jackpottable.controller.table.Actor;
import jackpottable.controller.table.Command;
import jackpottable.controller.table.MatchView;
import jackpottable.controller.table.PartyCommand;
import jackpottable.web.access.AccessRefusal;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** The TV through a night, with nobody touching it. */
class TvIT {
    @RegisterExtension
    static final Browsers BROWSERS = new Browsers();

    private static final Locator.WaitForOptions GONE =
            new Locator.WaitForOptions().setState(WaitForSelectorState.DETACHED);

    @Test
    void itComesBackByItselfAfterAPowerCut() {
        try (ServedForTest table = new ServedForTest()) {
            BarTv tv = BarTv.switchOn(BROWSERS.screen(640, 360), table);
            table.play("new jackpot players=Ann,Bo purses=5,1", "roll 3 4");
            tv.shows("Ann puts a chip on the 7").shows("to win");

            table.cutPower();
            tv.shows("The table is out of reach");
            table.start();
            tv.shows("The game is paused");
            table.play("resume", "roll 2 2");

            tv.shows("The winner");
            assertThat(tv.find(".winner").innerText()).isEqualTo("Ann");
        }
    }

    @Test
    void onlyTheOwnersLinkShowsTheJoiningCode() {
        try (ServedForTest table = new ServedForTest()) {
            String code = table.status().joinCode();
            Page stranger = BROWSERS.screen(640, 360);
            List<String> heard = new ArrayList<>();
            stranger.onWebSocket(socket -> socket.onFrameReceived(frame -> heard.add(frame.text())));
            stranger.navigate(ServedForTest.named(table.status().address().resolve("/tv?code=WRONG")));
            new BarTv(stranger)
                    .shows("The code for your phone is at the table.")
                    .shows(AccessRefusal.OLD_TV_LINK.text());
            assertThat(heard).isNotEmpty().noneMatch(frame -> frame.contains(code));

            BarTv tv = BarTv.switchOn(stranger, table).shows(code);
            table.web().revokeAll();
            tv.shows("The code for your phone is at the table.");
        }
    }

    @Test
    void theRoomSeesWhoPlaysEachSeat() {
        try (ServedForTest table = new ServedForTest()) {
            BarTv tv = BarTv.switchOn(BROWSERS.screen(1280, 720), table);
            table.send(new Actor.Visitor(1), new PartyCommand.Join("<b>Ann"));
            tv.shows("<b>Ann");
            table.play("new jackpot players=<b>Ann,Bo,Cy");
            List<Player> players = table.snapshot().match().orElseThrow().players();

            table.send(
                    new Actor.Visitor(2), new PartyCommand.Claim(players.get(1).id(), "Dev"));
            tv.shows("Dev is asking for Bo's seat").audit("claim");
            table.send(Actor.SCREEN, new PartyCommand.Answer(2, false));

            PlayerId ann = players.getFirst().id();
            table.send(new Actor.Phone(ann), new PartyCommand.Presence(false));
            table.send(Actor.SCREEN, new PartyCommand.PlayAtTable(ann, true));
            tv.shows("<b>Ann's seat is now played at the table").audit("at-table");
            assertThat(tv.find(".banner .tag").innerText()).isEqualTo("Played at the table");

            table.play("leave Cy");
            tv.shows("Cy has left the game");
            table.play("join Eve");
            tv.shows("Eve joins the game");
            assertThat(tv.find(".standings li").count()).isEqualTo(4);
        }
    }

    /** Counts are taken after a collection, on the same screen. A leak of one node or listener a game would show. */
    @Test
    void gameAfterGameLeavesNothingBehind() {
        try (ServedForTest table = new ServedForTest()) {
            BarTv tv = BarTv.switchOn(BROWSERS.screen(320, 180), table);
            CDPSession browser = tv.page().context().newCDPSession(tv.page());
            int games = Integer.getInteger("tvGames", 12);

            Footprint early = afterGames(4, table, tv, browser);
            Footprint late = afterGames(games, table, tv, browser);
            // What the browser only holds for a moment goes within some frames. A leak stays.
            for (int frame = 0; frame < 300 && late.nodes() >= early.nodes() + games; frame++) {
                late = footprint(tv, browser);
            }

            System.out.println("After 4 games: " + early + ". After " + games + " more: " + late);
            assertThat(late.nodes()).isLessThan(early.nodes() + games);
            assertThat(late.listeners()).isLessThan(early.listeners() + games);
            assertThat(late.heapBytes()).isLessThan(early.heapBytes() + (1 << 20));
        }
    }

    private record Footprint(int nodes, int listeners, long heapBytes) {}

    private static Footprint afterGames(int games, ServedForTest table, BarTv tv, CDPSession browser) {
        for (int game = 0; game < games; game++) {
            table.play("new jackpot players=Ann,Bo,Cy purses=1,5,9");
            tv.find(".jackpot-tv").waitFor();
            MatchView match = table.snapshot().match().orElseThrow();
            table.play("dice 3 4");
            table.send(Actor.SCRIPT, new Command.Act(match.stamp(), Action.ROLL));
            tv.find(".results").waitFor();
        }
        table.play("new jackpot players=Ann,Bo,Cy");
        tv.find(".results").waitFor(GONE);
        tv.shows("to win");
        return footprint(tv, browser);
    }

    private static Footprint footprint(BarTv tv, CDPSession browser) {
        tv.page().evaluate("new Promise(requestAnimationFrame)");
        browser.send("HeapProfiler.collectGarbage");
        JsonObject counts = browser.send("Memory.getDOMCounters");
        return new Footprint(
                counts.get("nodes").getAsInt(),
                counts.get("jsEventListeners").getAsInt(),
                browser.send("Runtime.getHeapUsage").get("usedSize").getAsLong());
    }
}

package jackpottable.app.browser;

import jackpottable.app.web.ServedForTest;
import jackpottable.controller.table.Actor;
import jackpottable.controller.table.Command;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Every screen of the TV, at its emptiest and its fullest. */
class TvLayoutIT {
    @RegisterExtension
    static final Browsers BROWSERS = new Browsers();

    private static final String LONGEST_NAME = "Wolfeschlegelsteinhausenbergerdorff-Wynn";
    private static final List<String> NAMES =
            List.of(("Ann Bo Chloé Dev Esperanza Femi Gus Hana Ivo Jasmine Kit Luca Maximilian Noor Oskar Priya "
                            + "Quinn Rosa Sven Tariq Uma Vic Wanda Xavi Yusuf Zoë Abe Bea Cal Dot Eli " + LONGEST_NAME)
                    .split(" ", -1));

    @Test
    void jackpotFitsAnyPartyOnAnyScreen() {
        try (ServedForTest table = new ServedForTest()) {
            BarTv tv = BarTv.switchOn(BROWSERS.screen(1280, 720), table);
            tv.shows("Scan to play").audit("idle");
            for (int players : List.of(2, 6, 8, 14, 32)) {
                String purses = IntStream.range(0, players)
                        .mapToObj(seat -> String.valueOf(seat == 1 ? 2 : 9 + seat * 7 % 19))
                        .collect(Collectors.joining(","));
                table.play(
                        "new jackpot end=10m board=2,1,3,2,3,0,2,1,1 players=" + party(players) + " purses=" + purses,
                        "roll 3 4");
                tv.find(".standings li").nth(players - 1).waitFor();
                tv.shows("Bo to roll").audit("jackpot-" + players);
            }
            tv.page().setViewportSize(3840, 2160);
            tv.auditInEnglish("jackpot-4k");
            tv.page().setViewportSize(1024, 768);
            tv.auditInEnglish("jackpot-square");
            tv.page().setViewportSize(1280, 720);
            table.play("pause");
            tv.shows("The game is paused").audit("paused");

            table.play("new jackpot chips=1 players=" + party(32), "roll 3 4");
            tv.shows("The winners").audit("results-32");
            table.play(
                    "new jackpot purses=20,1,9,12,14,3 board=1,1,1,1,1,1,1,1,1 players=" + party(6),
                    "roll 6 6",
                    "roll 3 4");
            tv.find(".winner.of-1").waitFor();
            tv.audit("results-6");
            table.send(Actor.SCREEN, Command.Simple.QUIT);
            table.send(Actor.SCREEN, Command.Simple.GO_HOME);
            tv.shows("Most wins tonight").audit("leaderboard");
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 6})
    void theCardGameFitsAtEveryStage(int players) {
        try (ServedForTest table = new ServedForTest()) {
            BarTv tv = BarTv.switchOn(BROWSERS.screen(1280, 720), table);
            table.play("new lottery players=" + party(players));
            Set<String> seen = new HashSet<>();
            while (!seen.contains("scored")) {
                LotteryAtTable.move(table);
                String stage = table.show().get("stage").asText();
                boolean midDraw = table.show().get("tokens").size() == 2;
                if ((!stage.equals("drawing") || midDraw) && seen.add(stage)) {
                    tv.find(
                                    switch (stage) {
                                        case "drawing" -> ".prizes li:nth-child(2) .coin";
                                        case "scored" -> ".score-sheet";
                                        case "rerolling" -> ":text('may roll dice again')";
                                        default -> ".card-table";
                                    })
                            .waitFor();
                    tv.audit("lottery-" + players + "-" + stage);
                }
            }
        }
    }

    /** The last of them has the longest name that there can be. */
    private static String party(int players) {
        return String.join(
                ",",
                players == 2
                        ? NAMES.subList(0, 2)
                        : Stream.concat(NAMES.stream().limit(players - 1L), Stream.of(LONGEST_NAME))
                                .toList());
    }
}

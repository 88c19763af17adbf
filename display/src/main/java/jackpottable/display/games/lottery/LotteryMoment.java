package jackpottable.display.games.lottery;

import static jackpottable.display.widgets.ScreenWords.say;

import jackpottable.controller.game.Player;
import jackpottable.controller.games.lottery.LotteryMove;
import jackpottable.controller.games.lottery.LotteryText;
import jackpottable.controller.games.lottery.LotteryView;
import jackpottable.controller.games.lottery.rules.Play;
import jackpottable.controller.games.lottery.rules.Round;
import jackpottable.controller.games.lottery.rules.Tableau;
import jackpottable.controller.house.Pace;
import jackpottable.controller.table.MatchView;
import jackpottable.display.widgets.Animation;
import jackpottable.display.widgets.Box;
import jackpottable.display.widgets.Formats;
import jackpottable.display.widgets.Host;
import jackpottable.display.widgets.Sheet;
import java.util.Optional;
import java.util.function.DoubleConsumer;
import javafx.scene.Node;

/** The game at the instant when a page is drawn, with its place in the last move's show. */
record LotteryMoment(MatchView match, LotteryView view, Pace pace, long now) {
    private static final int ARRIVAL_MILLIS = 420;

    static LotteryMoment of(Host host) {
        MatchView match = host.match();
        return new LotteryMoment(
                match, view(match), host.snapshot().house().play().pace(), host.now());
    }

    static LotteryView view(MatchView match) {
        return (LotteryView) match.view();
    }

    Tableau tableau() {
        return view.tableau();
    }

    Round round() {
        return tableau().round();
    }

    Player player(int seat) {
        return match.players().get(seat);
    }

    boolean hasLeft(int seat) {
        return tableau().sheet().left().contains(seat);
    }

    String name(int seat) {
        return hasLeft(seat) ? say(LotteryText.GONE, Formats.name(player(seat))) : Formats.name(player(seat));
    }

    /** Whether a person, rather than a bot, makes that seat's moves. */
    boolean isPerson(int seat) {
        return !player(seat).bot() && !hasLeft(seat);
    }

    boolean inSuspense() {
        return match.suspenseSince().isPresent();
    }

    Optional<LotteryMove.Open> latest() {
        return view.latest().map(LotteryView.News::move);
    }

    Optional<Play> latestPlay() {
        return latest().flatMap(
                        move -> move instanceof LotteryMove.Played(Play play) ? Optional.of(play) : Optional.empty());
    }

    /** How far the last move's show has come at that time. */
    long millisAt(long time) {
        return pace.showMillis(time - match.revealedAt());
    }

    /** Whether the last move's show has come that far. If not, the page is drawn again when it has. */
    boolean reached(Sheet sheet, int millis) {
        long at = match.revealedAt() + pace.nanos(millis);
        if (now < at) {
            sheet.redrawAt(at);
        }
        return now >= at;
    }

    /** Has that node swell and settle, from that point of the show. */
    void pop(Sheet sheet, Node node, int millis) {
        arrive(sheet, millis, left -> {
            node.setScaleX(1 + 0.45 * left);
            node.setScaleY(1 + 0.45 * left);
        });
    }

    /** Has a node that was drawn in one box come to it from another, as the show begins. */
    void fly(Sheet sheet, Node node, Box from, Box to) {
        arrive(sheet, 0, left -> {
            node.setTranslateX((from.centreX() - to.centreX()) * left);
            node.setTranslateY((from.centreY() - to.centreY()) * left);
        });
    }

    /** {@code pose} is told how much of the way is left, from 1 to 0. */
    private void arrive(Sheet sheet, int millis, DoubleConsumer pose) {
        if (sheet.reducedMotion()) {
            return;
        }
        sheet.animate(time -> {
            double progress = Animation.progress((double) millisAt(time), millis, ARRIVAL_MILLIS);
            pose.accept(1 - Animation.easeOut(progress));
            return progress < 1 ? time : Animation.STILL;
        });
    }
}

package jackpottable.controller.games.lottery;

import static jackpottable.controller.shows.sound.Pitch.A6;
import static jackpottable.controller.shows.sound.Pitch.C6;
import static jackpottable.controller.shows.sound.Pitch.C7;
import static jackpottable.controller.shows.sound.Pitch.D6;
import static jackpottable.controller.shows.sound.Pitch.E6;
import static jackpottable.controller.shows.sound.Pitch.E7;
import static jackpottable.controller.shows.sound.Pitch.G5;
import static jackpottable.controller.shows.sound.Pitch.G6;
import static jackpottable.controller.shows.sound.Pitch.G7;

import jackpottable.controller.game.Player;
import jackpottable.controller.games.lottery.rules.Faces;
import jackpottable.controller.games.lottery.rules.Play;
import jackpottable.controller.games.lottery.rules.Tableau;
import jackpottable.controller.shows.Show;
import jackpottable.controller.shows.Tumble;
import jackpottable.controller.shows.lights.LampShapes;
import jackpottable.controller.shows.lights.Layer;
import jackpottable.controller.shows.lights.PlayerColour;
import jackpottable.controller.shows.lights.Rgb;
import jackpottable.controller.shows.sound.Tune;
import jackpottable.hal.leds.Frame;
import java.util.List;

/** The lights and tune of one move, from the open table before it and after it. */
record MoveShows(List<Player> players, Tableau before, Tableau after) {
    private static final int PLAY_MILLIS = 1100;
    private static final int BRIEF_MILLIS = 400;

    private static final Tune LAY = Tune.compose().play(90, C6, E6, G6).tune();
    private static final Tune ADD = Tune.compose().play(90, E6, G6).tune();
    private static final Tune DIE =
            Tune.compose().play(80, G6, C7).play(200, E7).tune();
    private static final Tune SWAP =
            Tune.compose().play(70, E7, C7, G6, C7).play(200, G7).tune();
    private static final Tune NEXT = Tune.compose().play(70, G5, C6).tune();
    private static final Tune BACK = Tune.compose().play(80, G6, D6).tune();
    private static final Tune TICK = Tune.compose().play(45, A6).tune();
    private static final Tune ROUND_END = Tune.compose()
            .play(150, G6, G6, G6)
            .play(300, E6)
            .play(150, G6)
            .play(500, C7)
            .tune();
    private static final Tune SCORED =
            Tune.compose().play(110, C6, D6, E6, G6).play(330, C7).tune();

    Show suspense(LotteryMove move) {
        return switch (move) {
            case LotteryMove.Drew _ ->
                before.round().dice().noneHeld()
                        ? Show.NONE
                        : WheelLights.after(before.round().tokens()).spin();
            case LotteryMove.Dealt _ -> new Tumble(colour(after.round().dealer())).show();
            case LotteryMove.Rerolled _ -> new Tumble(colour(before.round().turn())).show();
            case LotteryMove.Open _ -> Show.NONE;
        };
    }

    Show reveal(LotteryMove move) {
        if (before.round().end().isEmpty() && after.round().end().isPresent()) {
            return roundEnd(after.round().end().get().seat());
        }
        int seat = before.round().turn();
        return switch (move) {
            case LotteryMove.Ended(int ender) -> roundEnd(ender);
            case LotteryMove.Drew _ -> new TokenReveal(players, after.round()).show();
            case LotteryMove.Played(Play play) -> played(seat, play);
            case LotteryMove.Took(int taker, int face) -> die(taker, face, PLAY_MILLIS, DIE);
            case LotteryMove.Rerolled(Faces dice) -> die(seat, dice.list().getLast(), LotteryView.REROLL_MILLIS, ADD);
            case LotteryMove.Dealt _ -> sweep(after.round().turn(), PLAY_MILLIS, LAY);
            case LotteryMove.Tallied _ -> sweep(after.sheet().leaders().getFirst(), PLAY_MILLIS, SCORED);
            case LotteryMove.Passed _, LotteryMove.Kept _, LotteryMove.SkippedDraw _ -> heard(NEXT);
            case LotteryMove.Picked _, LotteryMove.Counted _ -> heard(TICK);
            case LotteryMove.Undone _, LotteryMove.Left _ -> heard(BACK);
        };
    }

    private Show roundEnd(int seat) {
        return sweep(seat, LotteryView.ROUND_END_MILLIS, ROUND_END);
    }

    private Show played(int seat, Play play) {
        if (play.dice().isEmpty()) {
            return sweep(seat, PLAY_MILLIS, play instanceof Play.Lay ? LAY : ADD);
        }
        return die(seat, play.dice().list().getLast(), PLAY_MILLIS, play instanceof Play.Swap ? SWAP : DIE);
    }

    private static Show heard(Tune tune) {
        return new Show(BRIEF_MILLIS, Layer.CLEAR, tune);
    }

    /** The whole board becomes that die, in its owner's colour. */
    private Show die(int seat, int face, int length, Tune tune) {
        PlayerColour colour = colour(seat);
        Layer lights = (frame, _, look) -> {
            frame.fillBoard(Rgb.OFF);
            LampShapes.pips(frame, face, look.colour(colour));
            return true;
        };
        return new Show(length, lights, tune);
    }

    /** That seat's colour spreads across the board from left to right, like cards being fanned out. */
    private Show sweep(int seat, int length, Tune tune) {
        PlayerColour colour = colour(seat);
        Layer lights = (frame, millis, look) -> {
            for (int lamp = 0; lamp < Frame.LAMPS; lamp++) {
                double delay = look.reducedMotion() ? 0 : LampShapes.across(lamp) / 2;
                double through = Math.clamp(2 * ((double) millis / length - delay), 0, 1);
                frame.setLamp(lamp, Rgb.mix(frame.lamp(lamp), look.colour(colour), 1.5 * Math.sin(Math.PI * through)));
            }
            return true;
        };
        return new Show(length, lights, tune);
    }

    private PlayerColour colour(int seat) {
        return players.get(seat).colour();
    }
}

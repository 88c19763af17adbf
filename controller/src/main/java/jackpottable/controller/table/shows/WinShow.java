package jackpottable.controller.table.shows;

import static jackpottable.controller.shows.sound.Pitch.A6;
import static jackpottable.controller.shows.sound.Pitch.B6;
import static jackpottable.controller.shows.sound.Pitch.C6;
import static jackpottable.controller.shows.sound.Pitch.C7;
import static jackpottable.controller.shows.sound.Pitch.E6;
import static jackpottable.controller.shows.sound.Pitch.G5;
import static jackpottable.controller.shows.sound.Pitch.G6;

import jackpottable.controller.game.Player;
import jackpottable.controller.shows.Show;
import jackpottable.controller.shows.lights.LampShapes;
import jackpottable.controller.shows.lights.Layer;
import jackpottable.controller.shows.lights.Look;
import jackpottable.controller.shows.lights.Rgb;
import jackpottable.controller.shows.sound.Tune;
import jackpottable.hal.leds.Frame;
import java.util.List;

/** The end of any game: the board takes the winners' colours, and keeps them. */
public record WinShow(List<Player> players, List<Integer> winners) implements Layer {
    private static final int MILLIS = 3_500;
    private static final int RIPPLE_MILLIS = 700;
    private static final Tune FANFARE = Tune.compose()
            .play(130, G5, C6, E6)
            .play(260, G6)
            .play(130, E6)
            .play(480, G6)
            .rest(120)
            .play(130, A6, A6, B6, B6)
            .play(800, C7)
            .tune();

    public Show fanfare() {
        return new Show(MILLIS, this::celebrate, FANFARE);
    }

    /** Lamps with no colour count out the winner's seat instead, a lamp for each. */
    @Override
    public boolean paint(Frame frame, long millis, Look look) {
        frame.clear();
        for (int i = 0; i < winners.size(); i++) {
            int seat = winners.get(i);
            LampShapes.rimSeat(
                    frame, seat, players.size(), look.colour(players.get(seat).colour()));
        }
        for (int lamp = 0; lamp < Frame.LAMPS; lamp++) {
            if (!look.onOff() || (winners.size() == 1 ? lamp <= winners.getFirst() : winners.contains(lamp))) {
                frame.setLamp(lamp, colourOf(lamp, look));
            }
        }
        return false;
    }

    private boolean celebrate(Frame frame, long millis, Look look) {
        paint(frame, millis, look);
        if (look.reducedMotion()) {
            return false;
        }
        double life = Math.min(1, (MILLIS - millis) / 500.0);
        for (int lamp = 0; lamp < Frame.LAMPS; lamp++) {
            double crest = Rgb.swell(millis - (long) (LampShapes.outward(lamp) * 500), RIPPLE_MILLIS);
            int wave = Rgb.mix(Rgb.dim(colourOf(lamp, look), 0.2 + crest), look.sparkle(), (crest - 0.85) * 3);
            frame.setLamp(lamp, Rgb.mix(frame.lamp(lamp), wave, life));
        }
        LampShapes.rimComet(frame, millis / 900.0, Rgb.dim(colourOf(0, look), life));
        return true;
    }

    private int colourOf(int lamp, Look look) {
        return look.colour(players.get(winners.get(lamp / Frame.LAMPS_PER_CELL % winners.size()))
                .colour());
    }
}

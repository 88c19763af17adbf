package jackpottable.controller.games.pig;

import jackpottable.controller.game.Player;
import jackpottable.controller.shows.Show;
import jackpottable.controller.shows.lights.LampShapes;
import jackpottable.controller.shows.lights.Look;
import jackpottable.controller.shows.lights.PlayerColour;
import jackpottable.controller.shows.lights.Rgb;
import jackpottable.controller.shows.sound.Pitch;
import jackpottable.controller.shows.sound.Tune;
import jackpottable.hal.leds.Frame;
import java.util.List;

/** Pig on the lamps and the buzzer. The lamps fill with the turn's total, and beat faster as it climbs. */
public record PigShows(PigView view, List<Player> players) {
    private static final int FACE_MILLIS = 400;
    private static final int POINT_MILLIS = 70;
    private static final int ENDING_MILLIS = 1_000;
    private static final int HAND_OVER_MILLIS = 700;
    private static final int BEATING_MILLIS = 10_000;
    private static final int WHITE_HOT = 0xFFE8C0;

    /** How long the last event takes to show, before the turn passes on. */
    public static int millis(PigView view) {
        return switch (view.event()) {
            case START, LEAVE -> 0;
            case GAIN, WIN -> FACE_MILLIS + view.face() * POINT_MILLIS;
            case BUST -> FACE_MILLIS + ENDING_MILLIS;
            case BANK -> ENDING_MILLIS;
        };
    }

    /** The turn's total that far into the last event: it counts up after a roll, and away after a bust or a bank. */
    public static int totalAt(PigView view, long millis) {
        int from = view.before().turnTotal();
        int to = view.event() == PigView.Event.WIN ? view.points() : view.game().turnTotal();
        double done = Math.clamp((millis + 1.0 - FACE_MILLIS) / Math.max(1, millis(view) - FACE_MILLIS), 0, 1);
        return millis >= millis(view) ? to : (int) Math.ceil(from + (to - from) * done);
    }

    Show reveal() {
        Show event = new Show(millis(view), this::paintEvent, tune().tune());
        return view.game().turnTotal() > 0 || view.game().isOver() ? event : event.then(handOver());
    }

    /** Calls the next player: their colour fills as much of the board as they have of the goal. */
    Show handOver() {
        int lamps = 1 + view.game().score() * Frame.LAMPS / view.game().goal();
        return Show.still(HAND_OVER_MILLIS, (frame, look) -> fill(frame, lamps, look.colour(colourOnTurn())));
    }

    boolean rest(Frame frame, long millis, Look look) {
        int total = view.game().turnTotal();
        boolean beats = total > 0 && millis < BEATING_MILLIS && !look.reducedMotion();
        fill(frame, total, look.colour(colourOnTurn()));
        LampShapes.dimBoard(frame, beats ? 1 - 0.3 * Rgb.swell(millis, Math.max(400, 1_300 - 30 * total)) : 1);
        frame.fillRim(Rgb.OFF);
        LampShapes.rimSeat(frame, view.game().turn(), players.size(), look.colour(colourOnTurn()));
        return beats;
    }

    private boolean paintEvent(Frame frame, long millis, Look look) {
        int colour = switch (view.event()) {
            case BUST -> look.colour(PlayerColour.RED);
            case BANK -> look.treasure();
            default -> look.colour(colourOnTurn());
        };
        boolean showsFace = millis < FACE_MILLIS && view.event() != PigView.Event.BANK;
        fill(frame, showsFace ? 0 : totalAt(view, millis), colour);
        LampShapes.pips(frame, showsFace ? view.face() : 0, colour);
        frame.fillRim(colour);
        return true;
    }

    /** Each point is a note, and the run starts higher as the total grows. A greater loss gets a longer groan. */
    private Tune.Composer tune() {
        Tune.Composer tune = Tune.compose();
        return switch (view.event()) {
            case START, LEAVE -> tune;
            case GAIN, WIN ->
                tune.at(FACE_MILLIS).run(POINT_MILLIS, Pitch.C5.up(view.before().turnTotal() / 2), view.face());
            case BUST ->
                tune.play(260, Pitch.G5, Pitch.F5, Pitch.E5).play(Math.min(600, 150 + 25 * view.points()), Pitch.C5);
            case BANK ->
                tune.play(100, Pitch.C6, Pitch.E6, Pitch.G6, Pitch.C7, Pitch.E7).play(350, Pitch.G7);
        };
    }

    /** Past 27 the board fills again, white hot over the first lap's embers. */
    private static void fill(Frame frame, int total, int colour) {
        frame.fillBoard(Rgb.OFF);
        LampShapes.gauge(frame, total, total > Frame.LAMPS ? Rgb.dim(colour, 0.45) : colour);
        LampShapes.gauge(frame, total - Frame.LAMPS, WHITE_HOT);
    }

    private PlayerColour colourOnTurn() {
        return players.get(view.game().turn()).colour();
    }
}

package jackpottable.controller.games.jackpot;

import jackpottable.controller.game.Player;
import jackpottable.controller.games.jackpot.rules.Board;
import jackpottable.controller.games.jackpot.rules.ChipMove;
import jackpottable.controller.games.jackpot.rules.Dice;
import jackpottable.controller.shows.Show;
import jackpottable.controller.shows.lights.LampShapes;
import jackpottable.controller.shows.lights.Layer;
import jackpottable.controller.shows.lights.Look;
import jackpottable.controller.shows.lights.PlayerColour;
import jackpottable.controller.shows.lights.Rgb;
import jackpottable.hal.leds.Frame;
import java.util.List;

/** A roll's reveal on the lamps, part by part along its {@link RollTimeline}. */
final class RollLights implements Layer {
    private static final int LEFT_EYE = 3;
    private static final int RIGHT_EYE = 5;
    private static final double GLINT_MILLIS = 260;

    private final Roll roll;
    private final Roll.Kind kind;
    private final RollTimeline timeline;
    private final PlayerColour roller;
    private final BoardLights before;
    private final NextPlayerLights handOver;
    private final JackpotFinale finale;
    private final boolean disaster;

    RollLights(Roll roll, RollTimeline timeline, List<Player> players, boolean houseRecord) {
        this.roll = roll;
        this.kind = roll.kind();
        this.timeline = timeline;
        this.roller = players.get(roll.seat()).colour();
        this.before = new BoardLights(roll.before(), players);
        this.handOver = new NextPlayerLights(roll.after(), players);
        this.finale = new JackpotFinale(roll, roller, houseRecord);
        this.disaster = roll.disaster();
    }

    @Override
    public boolean paint(Frame frame, long millis, Look look) {
        if (millis >= timeline.handOverAt()) {
            return handOver.paint(frame, millis - timeline.handOverAt(), look);
        }
        before.paint(frame, 0, look);
        if (millis < timeline.chipsAt()) {
            total(frame, look);
        } else if (millis >= timeline.outAt()) {
            goingOut(frame, (double) (millis - timeline.outAt()) / (timeline.handOverAt() - timeline.outAt()), look);
        } else if (millis >= timeline.finaleAt() && kind == Roll.Kind.JACKPOT) {
            finale.paint(frame, millis - timeline.finaleAt(), look);
        } else {
            chips(frame, millis, look);
        }
        return true;
    }

    /** The space rolled stands alone; snake eyes are two green eyes, and boxcars a six. */
    private void total(Frame frame, Look look) {
        LampShapes.dimBoard(frame, kind == Roll.Kind.PAY || kind == Roll.Kind.TAKE ? 0.35 : 0);
        switch (kind) {
            case PAY, TAKE -> frame.fillCell(roll.total() - Board.LOWEST, look.sparkle());
            case SNAKE_EYES -> {
                frame.setLamp(LEFT_EYE, 1, look.colour(PlayerColour.GREEN));
                frame.setLamp(RIGHT_EYE, 1, look.colour(PlayerColour.GREEN));
            }
            case JACKPOT -> {
                int colour = disaster ? look.colour(PlayerColour.RED) : look.treasure();
                LampShapes.pips(frame, Dice.FACES, colour);
                frame.fillRim(colour);
            }
        }
    }

    /** A paid chip lands with a glint; a taken one flares as it leaves, and dies away. */
    private void chips(Frame frame, long millis, Look look) {
        for (int i = 0; i < roll.chips().size(); i++) {
            ChipMove chip = roll.chips().get(i);
            int cell = chip.space() - Board.LOWEST;
            if (chip.direction() == ChipMove.Direction.PAY && millis >= timeline.landsAt(i)) {
                int glint = kind == Roll.Kind.SNAKE_EYES ? look.colour(PlayerColour.GREEN) : Rgb.WHITE;
                frame.setLamp(
                        cell,
                        chip.slot(),
                        Rgb.mix(glint, look.colour(roller), (millis - timeline.landsAt(i)) / GLINT_MILLIS));
            } else if (chip.direction() == ChipMove.Direction.TAKE && millis >= timeline.leavesAt(i)) {
                frame.setLamp(
                        cell, chip.slot(), Rgb.dim(look.sparkle(), 1 - (millis - timeline.leavesAt(i)) / GLINT_MILLIS));
            }
        }
    }

    /** The player's colour drains out of the board. */
    private void goingOut(Frame frame, double gone, Look look) {
        frame.fillBoard(Rgb.OFF);
        if (look.reducedMotion()) {
            frame.fillBoard(Rgb.dim(look.colour(roller), 1 - gone));
        } else {
            LampShapes.gauge(frame, (int) (Frame.LAMPS * (1 - gone * 1.15)), look.colour(roller));
        }
    }

    /** These lights, with their tune. */
    static Show show(Roll roll, List<Player> players, boolean houseRecord) {
        RollTimeline timeline = RollTimeline.of(roll);
        return new Show(
                timeline.millis(),
                new RollLights(roll, timeline, players, houseRecord),
                RollTune.of(roll, timeline, houseRecord));
    }
}

package jackpottable.controller.games.jackpot;

import jackpottable.controller.game.Action;
import jackpottable.controller.game.Chance;
import jackpottable.controller.game.GameRefusal;
import jackpottable.controller.game.Player;
import jackpottable.controller.game.PlayerId;
import jackpottable.controller.game.Position;
import jackpottable.controller.game.Prompt;
import jackpottable.controller.game.Step;
import jackpottable.controller.game.Viewer;
import jackpottable.controller.games.jackpot.rules.Dice;
import jackpottable.controller.games.jackpot.rules.Ending;
import jackpottable.controller.games.jackpot.rules.Jackpot;
import jackpottable.controller.games.jackpot.rules.JackpotRefusal;
import jackpottable.controller.shows.Show;
import jackpottable.controller.shows.Tumble;
import jackpottable.controller.shows.lights.Layer;
import jackpottable.controller.text.Refusal;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A game of Jackpot between two moves.
 *
 * @param undoable how things stood before each of the last few tapped totals, newest first
 */
record JackpotPosition(
        List<Player> players, boolean realDice, JackpotLog log, Optional<Roll> latest, List<JackpotLog> undoable)
        implements Position<JackpotMove> {
    private static final int UNDO_DEPTH = 10;

    @Override
    public Prompt prompt() {
        if (game().isOver()) {
            return new Prompt.Over(log.outcome());
        }
        return roller().bot()
                ? new Prompt.Bot(game().turn(), _ -> Action.ROLL)
                : new Prompt.Person(game().turn(), Optional.of(new StandIn()));
    }

    /** Even with real dice, the table rolls for someone who has wandered off, or has no screen to tap a total on. */
    private record StandIn() implements Action {}

    @Override
    public Optional<Action> press(boolean screenWorks) {
        if (!realDice) {
            return Optional.of(Action.ROLL);
        }
        return screenWorks ? Optional.empty() : Optional.of(new StandIn());
    }

    @Override
    public JackpotMove decide(Action action, Chance chance) {
        if (game().isOver() && !(action instanceof Action.Undo)) {
            throw new Refusal(JackpotRefusal.GAME_OVER);
        }
        return switch (action) {
            case Action.Roll _ when realDice && !roller().bot() -> throw new Refusal(JackpotRefusal.TAP_THE_TOTAL);
            case Action.Roll _, StandIn _ -> new JackpotMove.Rolled(new Dice(chance.die(), chance.die()));
            case TapTotal _ when !realDice -> throw new Refusal(JackpotRefusal.TABLE_ROLLS);
            case TapTotal(int total) -> new JackpotMove.Tapped(total);
            case Action.Undo _ -> new JackpotMove.Undone();
            case Action.Leave(int seat) -> new JackpotMove.Left(seat);
            case Action.Join(Player player) -> new JackpotMove.Joined(player);
            case Action.TimeUp _ -> new JackpotMove.TimedOut();
            default -> throw new Refusal(GameRefusal.NOT_IN_THIS_GAME);
        };
    }

    @Override
    public Step<JackpotMove> play(JackpotMove move) {
        return switch (move) {
            case JackpotMove.Rolled(Dice dice) ->
                rolled(
                        Roll.of(game(), dice.total(), Optional.of(dice)),
                        undoable,
                        new Tumble(roller().colour()).show());
            case JackpotMove.Tapped(int total) ->
                rolled(
                        Roll.of(game(), total, Optional.empty()),
                        JackpotLog.newestFirst(log, undoable, UNDO_DEPTH),
                        Show.NONE);
            case JackpotMove.Undone _ -> undone();
            case JackpotMove.Left(int seat) -> handedOver(log.with(game().leave(seat)), List.of());
            case JackpotMove.Joined(Player player) -> joined(player);
            case JackpotMove.TimedOut _ ->
                new Step<>(
                        new JackpotPosition(players, realDice, log.with(game().timeUp()), latest, List.of()),
                        Show.NONE,
                        Show.NONE);
        };
    }

    @Override
    public Set<Integer> left() {
        return IntStream.range(0, game().seats())
                .filter(game()::hasLeft)
                .boxed()
                .collect(Collectors.toUnmodifiableSet());
    }

    @Override
    public boolean isPlaying(int seat) {
        return game().isPlaying(seat);
    }

    @Override
    public boolean admits(PlayerId player) {
        OptionalInt seat = Player.seatOf(player, players);
        return !game().isOver()
                && (seat.isPresent() ? game().hasLeft(seat.getAsInt()) : players.size() < Jackpot.MAX_PLAYERS);
    }

    @Override
    public List<Player> latecomers() {
        return players.subList(log.highlights().starters(), players.size());
    }

    @Override
    public boolean higherIsBetter() {
        return !game().rules().loseToWin();
    }

    @Override
    public JackpotView view(Viewer viewer) {
        return new JackpotView(
                game(),
                realDice,
                latest,
                log.recent(),
                log.trail().upTo(game()),
                log.biggestHaul(),
                log.bestJackpot(),
                canUndo());
    }

    @Override
    public Layer lights() {
        return new BoardLights(game(), players);
    }

    @Override
    public Show reminder() {
        return new NextPlayerLights(game(), players).show();
    }

    @Override
    public boolean lightsShowTurn() {
        return BoardLights.showsColour(game().board());
    }

    @Override
    public int callMillis(long revealMillis) {
        return latest.map(roll -> RollTimeline.of(roll).callMillis(revealMillis))
                .orElse(0);
    }

    @Override
    public Optional<Show> recordReveal(int houseRecord) {
        return latest.filter(_ -> view(Viewer.SPECTATOR).breaksRecord(houseRecord))
                .map(roll -> RollLights.show(roll, players, true));
    }

    @Override
    public Optional<Duration> timeLimit() {
        return game().rules().ending() instanceof Ending.Timed(Duration limit) ? Optional.of(limit) : Optional.empty();
    }

    private Step<JackpotMove> rolled(Roll roll, List<JackpotLog> nowUndoable, Show suspense) {
        JackpotPosition next =
                new JackpotPosition(players, realDice, log.after(roll, roller()), Optional.of(roll), nowUndoable);
        return new Step<>(next, suspense, RollLights.show(roll, players, false));
    }

    private Step<JackpotMove> joined(Player player) {
        OptionalInt seat = Player.seatOf(player.id(), players);
        if (seat.isPresent()) {
            return handedOver(log.with(game().comeBack(seat.getAsInt())), List.of());
        }
        List<Player> more = Stream.concat(players.stream(), Stream.of(player)).toList();
        JackpotPosition next = new JackpotPosition(more, realDice, log.withLatecomer(), Optional.empty(), List.of());
        return new Step<>(next, Show.NONE, next.reminder());
    }

    private Step<JackpotMove> undone() {
        if (!canUndo()) {
            throw new Refusal(JackpotRefusal.NOTHING_TO_UNDO);
        }
        return handedOver(undoable.getFirst(), List.copyOf(undoable.subList(1, undoable.size())));
    }

    private Step<JackpotMove> handedOver(JackpotLog changed, List<JackpotLog> nowUndoable) {
        JackpotPosition next = new JackpotPosition(players, realDice, changed, Optional.empty(), nowUndoable);
        return new Step<>(next, Show.NONE, changed.game().isOver() ? Show.NONE : next.reminder());
    }

    @Override
    public boolean canUndo() {
        return !undoable.isEmpty();
    }

    private Jackpot game() {
        return log.game();
    }

    private Player roller() {
        return players.get(game().turn());
    }
}

package jackpottable.controller.table;

import jackpottable.controller.game.Action;
import jackpottable.controller.game.Player;
import jackpottable.controller.game.PlayerId;
import jackpottable.controller.game.Prompt;
import jackpottable.controller.game.Setup;
import jackpottable.controller.party.Member;
import jackpottable.controller.text.Refusal;
import java.util.Optional;

/** Who may give which command. Whether the command then makes sense is for the table and the game to say. */
record Permissions(TableContext context, ActivityFlow flow, PartyDesk desk, ScreenLock screen) {
    /** Throws a {@link Refusal} unless the actor may give the command now. */
    void check(Actor actor, Command command) {
        switch (actor) {
            case Actor.Spectator _ -> throw new Refusal(TableRefusal.ONLY_WATCHING);
            case Actor.Visitor _ ->
                require(
                        command instanceof PartyCommand.Join || command instanceof PartyCommand.Claim,
                        TableRefusal.JOIN_FIRST);
            case Actor.Owner _ -> {
                require(!(command instanceof Command.Act), TableRefusal.NOT_YOUR_SEAT);
                require(!needsPhone(command) && !(command instanceof PartyCommand.Answer), TableRefusal.NOT_FROM_HERE);
            }
            case Actor.Script _ -> {
                require(!(command instanceof OwnerCommand), TableRefusal.OWNER_ONLY);
                require(!needsPhone(command), TableRefusal.NOT_FROM_HERE);
            }
            case Actor.Screen _ -> checkScreen(command);
            case Actor.Phone(PlayerId player) -> checkPhone(player, command);
        }
        if (!(actor instanceof Actor.Script)) {
            new GamesOnOffer(context, flow).check(command);
        }
    }

    private void checkScreen(Command command) {
        require(!(command instanceof OwnerCommand) || screen.unlocked(), TableRefusal.OWNER_ONLY);
        require(!needsPhone(command), TableRefusal.NOT_FROM_HERE);
        if (command instanceof Command.Act(long _, Action action)) {
            Match<?> match = flow.game().match();
            if (match.prompt() instanceof Prompt.Person person
                    && match.position().isPersonal(action)) {
                Player player = match.players().get(person.seat());
                if (desk.party().playsOnPhone(player.id())) {
                    throw new Refusal(TableRefusal.PLAYS_ON_PHONE, player.called());
                }
            }
        }
    }

    private void checkPhone(PlayerId player, Command command) {
        require(desk.party().hasPhone(player), TableRefusal.JOIN_FIRST);
        switch (command) {
            case OwnerCommand _ -> throw new Refusal(TableRefusal.OWNER_ONLY);
            case Command.Act(long _, Action action) -> checkMove(player, action);
            case Command.Start start -> checkStart(player, start.setup());
            case Command.StartTournament start -> checkStart(player, start.setup());
            case PartyCommand.JoinNow(String name) ->
                require(
                        desk.party().named(name).map(Member::id).equals(Optional.of(player)),
                        TableRefusal.NOT_YOUR_SEAT);
            case Command.Simple simple -> checkSimple(player, simple);
            case PartyCommand.Presence _ -> {}
            case PartyCommand.GiveName(PlayerId whom, String _) ->
                require(whom.equals(player), TableRefusal.NOT_YOUR_SEAT);
            case PartyCommand.Remove(PlayerId whom) -> require(whom.equals(player), TableRefusal.NOT_YOUR_SEAT);
            case PartyCommand.Queue(PlayerId whom, boolean _) ->
                require(whom.equals(player), TableRefusal.NOT_YOUR_SEAT);
            case PartyCommand.PlayAtTable(PlayerId whom, boolean _) ->
                require(whom.equals(player), TableRefusal.NOT_YOUR_SEAT);
            case PartyCommand.Join _, PartyCommand.Claim _, PartyCommand.Answer _, PartyCommand.LockJoining _ ->
                throw new Refusal(TableRefusal.NOT_FROM_HERE);
        }
    }

    private void checkSimple(PlayerId player, Command.Simple command) {
        switch (command) {
            case TOUCH -> {}
            case RESUME -> {
                seatOf(player);
                require(!screen.unlocked(), TableRefusal.OWNER_AT_WORK);
            }
            case REMATCH -> checkHost(player);
            case QUIT -> checkBetweenTournaments(player);
            case PAUSE, OPEN_MENU, GO_HOME, TAKE_A_SEAT -> throw new Refusal(TableRefusal.NOT_FROM_HERE);
        }
    }

    private void checkBetweenTournaments(PlayerId host) {
        checkHost(host);
        require(flow.seated().flatMap(SeatedGame::openRun).isEmpty(), TableRefusal.TOURNAMENT_UNDER_WAY);
    }

    private void checkStart(PlayerId host, Setup setup) {
        checkBetweenTournaments(host);
        require(
                setup.players().stream()
                        .allMatch(each -> each.bot() || desk.party().has(each.id())),
                TableRefusal.NOT_IN_PARTY);
    }

    private void checkHost(PlayerId player) {
        require(desk.party().host().equals(Optional.of(player)), TableRefusal.HOST_ONLY);
        require(!flow.gameUnderWay(), TableRefusal.GAME_UNDER_WAY);
        require(!screen.unlocked(), TableRefusal.OWNER_AT_WORK);
    }

    private void checkMove(PlayerId player, Action action) {
        int seat = seatOf(player);
        if (action instanceof Action.Leave leave) {
            require(leave.seat() == seat, TableRefusal.NOT_YOUR_SEAT);
            return;
        }
        boolean othersTurn = switch (flow.game().match().prompt()) {
            case Prompt.Person person -> person.seat() != seat;
            case Prompt.Bot _ -> true;
            case Prompt.Anyone _, Prompt.Automatic _, Prompt.Over _ -> false;
        };
        require(!othersTurn, TableRefusal.NOT_YOUR_TURN);
        Match<?> match = flow.game().match();
        // Elsewhere the move to take back is somebody else's.
        require(
                !(action instanceof Action.Undo)
                        || match.position().isPersonal(action)
                        || match.prompt() instanceof Prompt.Anyone,
                TableRefusal.NOT_FROM_HERE);
        require(
                !(action instanceof Action.Roll && context.house().phones().realButtonOnly()),
                TableRefusal.PRESS_THE_BUTTON);
    }

    /** The seat of a player who is in the game on the table, and has not left it. */
    private int seatOf(PlayerId player) {
        Match<?> match = flow.game().match();
        return match.setup().seatOf(player).stream()
                .filter(seat -> !match.position().left().contains(seat))
                .findFirst()
                .orElseThrow(() -> new Refusal(TableRefusal.NOT_SEATED));
    }

    private static boolean needsPhone(Command command) {
        return command instanceof PartyCommand.Claim || command instanceof PartyCommand.Presence;
    }

    private static void require(boolean allowed, TableRefusal otherwise) {
        if (!allowed) {
            throw new Refusal(otherwise);
        }
    }
}

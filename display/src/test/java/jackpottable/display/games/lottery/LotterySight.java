package jackpottable.display.games.lottery;

import jackpottable.controller.game.Action;
import jackpottable.controller.games.lottery.LotteryMove;
import jackpottable.controller.games.lottery.rules.LegalPlays;
import jackpottable.controller.games.lottery.rules.Play;
import jackpottable.controller.games.lottery.rules.RoundStage;
import jackpottable.controller.games.lottery.rules.Token;
import jackpottable.controller.text.Spelling;
import jackpottable.display.testing.Guest;
import jackpottable.display.testing.PanelSize;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.application.Platform;

/** Every page of Thanks a Lottery, and the way to it. Run it to photograph them: {@code FOLDER PANELS PLAYERS}. */
enum LotterySight {
    START,
    HOW_TO_PLAY,
    RULES,
    GUIDE_OFFER,
    GUIDE_GOAL,
    GUIDE_TURN,
    GUIDE_REROLL,
    GUIDE_DRAW,
    CURTAIN,
    NAMING_A_WILD,
    LATE_IN_A_ROUND,
    CROWDED,
    CHOOSING_A_DIE,
    FULL_HAND,
    BOT,
    ROUND_END,
    REROLL,
    CHASE,
    PAYOUT,
    SCORES,
    RESULTS,
    COMPANION,
    COUNTING;

    static final List<String> SIX = List.of("Ann", "Bo", "Cy", "Dee", "Eduardo", "Flo");

    public static void main(String[] args) {
        int players = Integer.parseInt(args[2]);
        List<String> names = SIX.subList(0, players);
        try {
            for (LotterySight sight : values()) {
                try (LotteryParty party = new LotteryParty()) {
                    sight.visit(party, names);
                    for (String panel : args[1].split(",", -1)) {
                        String name = "%s-%d-%s.png".formatted(panel, players, Spelling.label(sight));
                        party.guest.resize(PanelSize.valueOf(panel)).photographs(Path.of(args[0], name));
                    }
                }
            }
        } finally {
            Platform.exit();
        }
    }

    void visit(LotteryParty party, List<String> names) {
        Guest guest = party.guest;
        switch (this) {
            case START -> guest.waits(Duration.ofSeconds(1));
            case HOW_TO_PLAY -> guest.taps("Thanks a Lottery", "How to play");
            case RULES -> guest.taps("Thanks a Lottery", "Names and rules", "Rules");
            case GUIDE_OFFER -> party.starts(names, false, "");
            case GUIDE_GOAL -> party.starts(names, false, "").guest.taps("Teach me");
            case GUIDE_TURN -> party.starts(names, false, "5 6 7").guest.taps("Teach me", "Got it", "Show my cards");
            case GUIDE_REROLL, GUIDE_DRAW -> {
                party.starts(names, false, "").guest.taps("Teach me", "Got it");
                party.playsUntil(1, this == GUIDE_DRAW ? RoundStage.DRAWING : RoundStage.REROLLING);
            }
            case CURTAIN ->
                party.starts(names, false, "")
                        .playsUntil(tableau -> tableau.blocks().size() > names.size() / 2);
            case NAMING_A_WILD -> {
                party.starts(names, false, "5 6 w 1 9 12 3");
                guest.taps("Show my cards", "Card 5", "Card 6", "Card Wild", "Lay block");
            }
            case LATE_IN_A_ROUND -> chooseACardThatHelps(party.starts(names, false, ""));
            case CROWDED -> {
                party.starts(names, false, "").playsUntil(2, RoundStage.PLAYING);
                while (party.view().tableau().deckSize() > 2 * names.size()) {
                    party.act(new LotteryMove.Passed());
                }
                party.playsUntil(tableau ->
                        tableau.deckSize() == 0 || tableau.round().dice().pool().size() == 1);
            }
            case CHOOSING_A_DIE -> {
                guest.taps("Block "
                        + (chooseACardThatHelps(party.starts(names, false, "")).block() + 1));
                if (guest.canTap("Add it to the block")) {
                    guest.taps("Add it to the block");
                }
            }
            case FULL_HAND -> {
                party.starts(names, false, "");
                while (party.view().tableau().deckSize() > 0) {
                    party.act(new LotteryMove.Passed());
                }
                guest.taps("Show my cards");
                guest.taps("Card "
                        + party.view().turn().orElseThrow().hand().list().getFirst());
            }
            case BOT -> {
                party.starts(names, false, "5 6 7 8");
                party.act(new Action.Leave(names.size() > 2 ? 0 : 1));
                guest.waits(Duration.ofMillis(1500));
            }
            case ROUND_END -> {
                party.starts(names, false, "");
                while (party.round().end().isEmpty()) {
                    party.act(new LotteryMove.Passed());
                }
            }
            case REROLL -> {
                party.starts(names, false, "").playsUntil(1, RoundStage.REROLLING);
                guest.taps("Die "
                        + party.round().dice().of(party.round().turn()).list().getFirst());
            }
            case CHASE -> draw(party.starts(names, false, ""), Token.TWO, 2500);
            case PAYOUT -> draw(party.starts(names, false, ""), Token.EVERYBODY, 7250);
            case SCORES -> party.starts(names, false, "").playsUntil(2, RoundStage.SCORED);
            case RESULTS -> party.starts(names, false, "").playsUntil(3, RoundStage.SCORED);
            case COMPANION -> {
                party.starts(names, true, "")
                        .playsUntil(tableau -> tableau.round().index() == 1
                                && tableau.round().dice().pool().size() == 8);
                guest.taps("Die " + party.round().dice().pool().list().getFirst());
            }
            case COUNTING -> {
                party.starts(names, true, "")
                        .playsUntil(tableau -> tableau.counts().size() == 1);
                guest.taps("11");
            }
        }
    }

    /** Plays far into a round, until somebody can add to another's block. */
    private static Play.Add chooseACardThatHelps(LotteryParty party) {
        Supplier<Optional<Play.Add>> help = () -> party.view().turn().stream()
                .flatMap(turn -> LegalPlays.in(turn).stream())
                .filter(play -> play instanceof Play.Add && !play.dice().isEmpty())
                .map(Play.Add.class::cast)
                .findFirst();
        party.playsUntil(tableau ->
                tableau.round().dice().pool().size() <= 7 && help.get().isPresent());
        Play.Add add = help.get().orElseThrow();
        party.guest.taps("Show my cards", "Card " + add.cards().list().getFirst());
        return add;
    }

    private static void draw(LotteryParty party, Token second, int millis) {
        party.rig.chance.queueDraws(List.of(Token.SIX, second));
        party.playsUntil(tableau -> tableau.round().tokens().size() == 1).rig.press();
        party.guest.waits(Duration.ofMillis(millis));
    }
}

package jackpottable.app.endurance;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import jackpottable.app.web.DirectPage;
import jackpottable.app.web.PageClient;
import jackpottable.controller.game.Move;
import jackpottable.controller.games.lottery.LotteryMove;
import jackpottable.controller.games.lottery.LotteryView;
import jackpottable.controller.games.lottery.rules.Faces;
import jackpottable.controller.games.lottery.rules.LegalPlays;
import jackpottable.controller.games.pig.PigMove;
import jackpottable.controller.games.pig.PigView;
import jackpottable.controller.storage.backup.BackupSummary;
import jackpottable.controller.storage.files.Json;
import jackpottable.controller.table.Actor;
import jackpottable.controller.table.MatchView;
import jackpottable.web.page.PageContext;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;

/** Picks a call that a page's own script could send at this moment. */
record RealCalls(PageContext context, Mutator pick) {
    static final List<String> NAMES = List.of("Ann", "Bo", "Cy", "Di");
    private static final List<String> SECTIONS = List.of(
            "health guests phones past-games records audits venue games rules play look sound date tests backup power"
                    .split(" "));

    record RealCall(String type, JsonNode body) {
        static RealCall of(String type, Object body) {
            return new RealCall(type, Json.tree(body));
        }
    }

    RealCall ofTv() {
        return RealCall.of("hello", Map.of("code", context.keys().tvCode()));
    }

    RealCall ofPhone(DirectPage phone, String name) {
        if (phone.state.at("/you/name").isNull()) {
            return pick.oneIn(5)
                    ? RealCall.of("hello", Map.of("token", PageClient.tokenOf(name)))
                    : RealCall.of(
                            pick.oneIn(4) ? "claim" : "join",
                            PageClient.seatRequest(name, context.keys().joinCode()));
        }
        if (pick.oneIn(8)) {
            return bare(pick.oneIn(5) ? "go-home sit-out" : "want-seat join-game take-seat-back resume rematch");
        }
        return context.table()
                .as(Actor.SCRIPT)
                .snapshot()
                .match()
                .filter(match -> match.phase() != MatchView.Phase.OVER)
                .map(this::inGame)
                .orElseGet(() -> start(phone.state.path("offers")));
    }

    RealCall ofOwner(DirectPage owner, String token) {
        JsonNode section = owner.state.path("section");
        if (!owner.state.path("signIn").isNull()) {
            return context.keys().isOwner(token)
                    ? text("hello", token)
                    : text("use-link", context.keys().newOwnerLink());
        }
        if (pick.oneIn(4)) {
            return RealCall.of("open", Map.of("section", pick.any(SECTIONS)));
        }
        if (!section.findParents("control").isEmpty()) {
            return change(section);
        }
        String name = pick.any(NAMES);
        String game = section.findPath("id").asText(new UUID(0, 1).toString());
        return pick.any(List.of(
                text(pick.any(List.of("ban", "lift-ban", "forget", "remove-guest", "dismiss", "use-secret")), name),
                text("set-zone", "Pacific/Kiritimati"),
                bare("keep-code change-code start-season test-lamps test-buzzer discard-restore shut-down"),
                bare(pick.oneIn(4) ? "sign-out-all reset-settings reset-records" : "keep-code"),
                RealCall.of(pick.any(List.of("rename", "merge")), Map.of("name", name, "other", pick.any(NAMES))),
                RealCall.of("lock-joining", Map.of("on", pick.oneIn(4))),
                RealCall.of("remove-picture", Map.of("slot", "logo")),
                RealCall.of("void-game", Map.of("game", game, "voided", pick.oneIn(2))),
                RealCall.of("set-date", Map.of("time", "2027-03-28T02:30")),
                RealCall.of("restore", new BackupSummary("Bar", Optional.empty(), 3, Optional.empty()))));
    }

    private RealCall start(JsonNode offers) {
        if (offers.isEmpty()) {
            return bare("rematch");
        }
        ObjectNode start = pick.any(offers.valueStream().toList()).deepCopy();
        start.remove("seating");
        start.put("bots", pick.random().nextInt(3))
                .put("botKind", "easy-bot")
                .put("games", pick.oneIn(4) ? 3 : 1)
                .put("heatSize", pick.oneIn(4) ? Integer.valueOf(2) : null);
        return new RealCall("start", start);
    }

    private RealCall inGame(MatchView match) {
        if (pick.oneIn(3)) {
            return RealCall.of(pick.oneIn(8) ? "undo" : "roll", Map.of("stamp", match.stamp(), "move", Map.of()));
        }
        if (match.view() instanceof LotteryView view && view.turn().isPresent() && pick.oneIn(5)) {
            List<?> hand = view.turn().get().hand().list();
            return RealCall.of(
                    "advise",
                    Map.of("cards", hand.stream().filter(_ -> pick.oneIn(2)).toList()));
        }
        Object move = switch (match.view()) {
            case LotteryView view -> pick.any(lotteryMoves(view, match.turn().orElse(0)));
            case PigView _ -> PigMove.BANK;
            default -> Map.of("total", pick.random().nextInt(2, 13));
        };
        return RealCall.of("move", Map.of("stamp", match.stamp(), "move", Json.tree(move)));
    }

    private List<Move> lotteryMoves(LotteryView view, int seat) {
        List<Move> moves = new ArrayList<>(List.of(new LotteryMove.Passed()));
        view.turn()
                .ifPresentOrElse(
                        turn -> LegalPlays.in(turn).forEach(play -> moves.add(new LotteryMove.Played(play))),
                        () -> moves.addAll(List.of(
                                new LotteryMove.Took(seat, pick.random().nextInt(1, 7)),
                                new LotteryMove.Ended(seat),
                                new LotteryMove.Picked(Faces.of(pick.random().nextInt(1, 7))),
                                new LotteryMove.Kept(),
                                new LotteryMove.SkippedDraw(),
                                new LotteryMove.Counted(seat, view.tableau().count(seat)))));
        return moves;
    }

    private RealCall change(JsonNode section) {
        JsonNode group = pick.any(section.findParents("settings"));
        JsonNode setting = pick.any(group.findParents("control"));
        JsonNode control = setting.get("control");
        Object value = switch (setting.get("kind").asText()) {
            case "on-off" -> !control.get("on").asBoolean();
            case "one-of" -> pick.random().nextInt(control.get("names").size());
            case "line" -> "The Crown";
            default -> control.get(pick.oneIn(2) ? "less" : "more");
        };
        return RealCall.of(
                "change",
                Map.of(
                        "section", section.findPath("section"),
                        "game", group.get("game"),
                        "key", setting.get("key"),
                        "value", value));
    }

    private RealCall bare(String types) {
        return RealCall.of(pick.any(List.of(types.split(" "))), Map.of());
    }

    private static RealCall text(String type, String text) {
        return RealCall.of(type, Map.of("text", text));
    }
}

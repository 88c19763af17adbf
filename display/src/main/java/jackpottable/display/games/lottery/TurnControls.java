package jackpottable.display.games.lottery;

import static jackpottable.display.widgets.ScreenWords.say;

import jackpottable.controller.game.Player;
import jackpottable.controller.games.lottery.LotteryMove;
import jackpottable.controller.games.lottery.LotteryText;
import jackpottable.controller.games.lottery.rules.Faces;
import jackpottable.controller.games.lottery.rules.LegalPlays;
import jackpottable.controller.games.lottery.rules.Play;
import jackpottable.controller.games.lottery.rules.Turn;
import jackpottable.display.widgets.Box;
import jackpottable.display.widgets.Button;
import jackpottable.display.widgets.Formats;
import jackpottable.display.widgets.Host;
import jackpottable.display.widgets.Icon;
import jackpottable.display.widgets.KitText;
import jackpottable.display.widgets.Sheet;
import jackpottable.display.widgets.TouchArea;
import java.util.List;
import java.util.OptionalInt;

/** The foot of the screen on a person's turn: a banner and keys, over the hand or the answers to a question. */
record TurnControls(LotteryMoment moment, PlayDraft intent) {
    private static final double KEYS_WIDTH = 340;

    void draw(Sheet sheet, Footer foot) {
        intent.question().ifPresentOrElse(question -> ask(sheet, foot, question), () -> offerHand(sheet, foot));
    }

    private void offerHand(Sheet sheet, Footer foot) {
        Host host = sheet.host();
        boolean stuck = LegalPlays.in(intent.turn()).isEmpty();
        Box keys = foot.keys(KEYS_WIDTH);
        double width = (keys.width() - TouchArea.MIN_SIZE) / 2 - Box.GAP;
        banner(say(hint(stuck))).draw(sheet, foot.bannerBeside(keys));
        Button lay = Button.of(say(LotteryText.LAY));
        (intent.canLay() ? lay.primary() : lay.quiet()).draw(sheet, keys.left(width), () -> intent.lay(host));
        UndoKey.draw(sheet, keys.centre(TouchArea.MIN_SIZE, keys.height()), moment);
        Button.of(say(LotteryText.END_TURN))
                .primaryIf(stuck)
                .draw(sheet, keys.right(width), () -> host.act(new LotteryMove.Passed()));
        new HandRow(intent).draw(sheet, foot.cards());
    }

    private LotteryText hint(boolean stuck) {
        Turn turn = intent.turn();
        if (stuck) {
            return !turn.opened() && turn.hasBlock() ? LotteryText.HINT_OPENED : LotteryText.HINT_DONE;
        }
        if (intent.fitsAnywhere()) {
            return LotteryText.HINT_PLACE;
        }
        if (!turn.opened()) {
            return LotteryText.HINT_OPEN;
        }
        return intent.cards().isEmpty() ? LotteryText.HINT_PLAY : LotteryText.HINT_MORE;
    }

    private void ask(Sheet sheet, Footer foot, PlayDraft.Question question) {
        Host host = sheet.host();
        Box room = foot.keys(KEYS_WIDTH);
        // Not where the key that ends the turn will be again, which a double tap would then hit.
        Button.of(say(KitText.CANCEL)).with(Icon.BACK).draw(sheet, room.left(room.width() * 0.58), intent::cancel);
        switch (question) {
            case PlayDraft.Question.WhichPlay(List<Play> plays) -> {
                LotteryText asked =
                        plays.getFirst() instanceof Play.Swap ? LotteryText.ADD_OR_SWAP : LotteryText.WHICH_NUMBER;
                banner(say(asked)).draw(sheet, foot.bannerBeside(room));
                List<Box> keys = foot.cards().columns(plays.size());
                for (int index = 0; index < plays.size(); index++) {
                    Play play = plays.get(index);
                    Button.of(wording(play)).primary().draw(sheet, keys.get(index), () -> intent.choose(host, play));
                }
            }
            case PlayDraft.Question.WhichDice(Play play, Faces chosen) -> {
                banner(say(LotteryText.TAKE_DICE, play.dice().size() - chosen.size()))
                        .draw(sheet, foot.bannerBeside(room));
                Faces pool = intent.turn().dice().poolWithout(chosen);
                new DiceKeys(pool, OptionalInt.empty(), face -> intent.settle(host, play, chosen.plus(Faces.of(face))))
                        .draw(sheet, foot.cards());
            }
        }
    }

    private static String wording(Play play) {
        return switch (play) {
            case Play.Swap _ -> say(LotteryText.SWAP_IT);
            case Play.Lay lay -> say(LotteryText.WILD_IS, lay.wildAs().orElseThrow());
            case Play.Add add ->
                add.wildAs().isPresent() ? say(LotteryText.WILD_IS, add.wildAs().getAsInt()) : say(LotteryText.ADD_IT);
        };
    }

    private Banner banner(String detail) {
        Player player = moment.player(intent.turn().seat());
        return new Banner(
                player,
                moment.tableau().lastTurn() ? LotteryCommentary.whoseTurn(moment) : Formats.name(player),
                detail);
    }
}

package jackpottable.display.games.lottery;

import static jackpottable.display.widgets.ScreenWords.say;

import jackpottable.controller.game.Player;
import jackpottable.controller.games.lottery.LotteryText;
import jackpottable.controller.games.lottery.rules.Faces;
import jackpottable.controller.games.lottery.rules.Turn;
import jackpottable.controller.party.Member;
import jackpottable.controller.table.MatchView;
import jackpottable.display.pages.party.MemberPage;
import jackpottable.display.pages.party.PartyText;
import jackpottable.display.widgets.Box;
import jackpottable.display.widgets.Button;
import jackpottable.display.widgets.Formats;
import jackpottable.display.widgets.Palette;
import jackpottable.display.widgets.Sheet;
import jackpottable.display.widgets.TextStyle;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;

/** The card play of a full game: everyone's blocks and dice, and below them one hand or the curtain before it. */
final class CardTable {
    private static final double POOL_LABEL = 17;

    private final Guide guide;
    private Optional<PlayDraft> draft = Optional.empty();
    private Optional<Sitting> uncovered = Optional.empty();

    /** One unbroken stretch of one turn. A pause begins another, so that the curtain falls again. */
    private record Sitting(int turnNumber, OptionalLong runningSince) {
        static Sitting at(LotteryMoment moment) {
            return new Sitting(
                    moment.view().turnNumber(), moment.match().clock().runningSince());
        }
    }

    CardTable(Guide guide) {
        this.guide = guide;
    }

    void draw(Sheet sheet, LotteryMoment moment, TopBar bar) {
        if (moment.match().phase() == MatchView.Phase.PAUSED) {
            uncovered = Optional.empty();
        }
        Optional<Turn> shown = moment.view().turn().filter(_ -> isUncovered(moment));
        draft = shown.map(turn -> draft.filter(kept -> kept.turn().equals(turn)).orElseGet(() -> new PlayDraft(turn)));
        Footer foot = Footer.of(sheet, bar.body());
        drawPool(sheet, bar.middle(), moment.round().dice().pool());
        Box table = foot.above(bar.body());
        // Once the chosen cards fit a block, the blocks must be in view.
        guide.tip(moment, shown)
                .filter(_ -> moment.round().end().isEmpty()
                        && draft.filter(PlayDraft::fitsAnywhere).isEmpty())
                .ifPresentOrElse(
                        tip -> tip.draw(sheet, table),
                        () -> drawSeats(sheet, moment, guide.offer(sheet, moment, table), bar.middle()));
        if (draft.isPresent()) {
            new TurnControls(moment, draft.get()).draw(sheet, foot);
        } else if (moment.round().end().isPresent()) {
            LotteryCommentary.roundEnd(moment).draw(sheet, foot.banner());
            sheet.text(
                    foot.cards(),
                    say(LotteryText.UP_NEXT),
                    TextStyle.bold(24, sheet.palette().text()).centred().lines(2));
        } else if (moment.view().turn().isPresent()) {
            drawCurtain(sheet, foot, moment);
        } else if (phoneOnTurn(sheet, moment) == Member.Phone.AWAY) {
            drawLostPhone(sheet, foot, moment.player(moment.round().turn()));
        } else {
            LotteryCommentary.playSoFar(moment).draw(sheet, foot.banner());
            drawBacks(
                    sheet,
                    foot.cards(),
                    moment.tableau().count(moment.round().turn()).hand());
        }
    }

    private void drawSeats(Sheet sheet, LotteryMoment moment, Box table, Box pool) {
        List<Box> seats = LotteryLayouts.seats(table, moment.tableau().seats(), sheet.portrait());
        for (int seat = 0; seat < moment.tableau().seats(); seat++) {
            new SeatCard(moment, seat, draft, pool).draw(sheet, seats.get(seat));
        }
    }

    /** Someone who plays against bots alone has nobody to hide their cards from. */
    private boolean isUncovered(LotteryMoment moment) {
        boolean alone = moment.match().players().stream()
                        .filter(player -> !player.bot())
                        .count()
                == 1;
        return moment.match().phase() == MatchView.Phase.PLAYING
                && (alone || uncovered.equals(Optional.of(Sitting.at(moment))));
    }

    /** Its key lies away from the one that ends a turn, so that a double tap uncovers nothing. */
    private void drawCurtain(Sheet sheet, Footer foot, LotteryMoment moment) {
        Player player = moment.player(moment.round().turn());
        new Banner(player, LotteryCommentary.whoseTurn(moment), say(LotteryText.LOOK_AWAY)).draw(sheet, foot.banner());
        Box cards = foot.cards();
        Box key = cards.centre(260, Math.min(cards.height(), 72));
        double side = (cards.width() - key.width()) / 2 - Box.GAP;
        drawBacks(sheet, cards.left(side), (int) (side / 70));
        drawBacks(sheet, cards.right(side), (int) (side / 70));
        Button.of(say(LotteryText.SHOW_CARDS))
                .primary()
                .draw(sheet, key, () -> uncovered = Optional.of(Sitting.at(moment)));
    }

    private static Member.Phone phoneOnTurn(Sheet sheet, LotteryMoment moment) {
        int seat = moment.round().turn();
        return moment.isPerson(seat)
                ? sheet.host().snapshot().party().phoneOf(moment.player(seat).id())
                : Member.Phone.NONE;
    }

    private static void drawLostPhone(Sheet sheet, Footer foot, Player player) {
        new Banner(player, say(LotteryText.HAND_OVER, Formats.name(player)), say(PartyText.PHONE_AWAY))
                .draw(sheet, foot.banner());
        Button.of(say(PartyText.PLAY_HERE))
                .draw(
                        sheet,
                        foot.cards().centre(300, Math.min(foot.cards().height(), 72)),
                        () -> MemberPage.askToPlayHere(sheet.host(), player));
    }

    private static void drawPool(Sheet sheet, Box box, Faces pool) {
        sheet.fill(box, Palette.faded(sheet.palette().night(), 0.6));
        sheet.text(
                pool.isEmpty() ? box : box.top(POOL_LABEL + 2),
                say(LotteryText.POOL, pool.size()),
                TextStyle.bold(14, sheet.palette().muted()).centred());
        List<Box> places =
                LotteryLayouts.centredDice(box.bottom(box.height() - POOL_LABEL).inset(6, 2), pool.size(), 42);
        for (int place = 0; place < pool.size(); place++) {
            LotteryLayouts.die(sheet, places.get(place), pool.list().get(place), Palette.IVORY);
        }
    }

    private static void drawBacks(Sheet sheet, Box box, int count) {
        double height = Math.min(box.height() - 8, 80);
        double width = height * 0.74;
        double step = Math.min(width + 6, (box.width() - width) / Math.max(1, count - 1));
        Box first = box.centre(width + step * (count - 1), height).left(width);
        for (int card = 0; card < count; card++) {
            CardArt.back(sheet, first.moved(card * step, 0));
        }
    }
}

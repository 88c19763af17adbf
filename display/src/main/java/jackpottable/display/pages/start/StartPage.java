package jackpottable.display.pages.start;

import static jackpottable.display.widgets.ScreenWords.say;

import jackpottable.controller.game.GameId;
import jackpottable.controller.table.Command;
import jackpottable.controller.table.MatchView;
import jackpottable.display.game.GameScreens;
import jackpottable.display.pages.newgame.Drafts;
import jackpottable.display.pages.newgame.QuickStartPage;
import jackpottable.display.pages.party.JoinCard;
import jackpottable.display.pages.party.PartyPage;
import jackpottable.display.pages.party.PartyText;
import jackpottable.display.widgets.Box;
import jackpottable.display.widgets.Button;
import jackpottable.display.widgets.Formats;
import jackpottable.display.widgets.Host;
import jackpottable.display.widgets.Icon;
import jackpottable.display.widgets.Page;
import jackpottable.display.widgets.Palette;
import jackpottable.display.widgets.Panel;
import jackpottable.display.widgets.Sheet;
import jackpottable.display.widgets.TextStyle;
import jackpottable.display.widgets.TouchArea;
import jackpottable.display.widgets.VenueImage;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** What an idle table shows: the games, a slide that changes now and then, and any game that waits to be resumed. */
public record StartPage(List<GameScreens<?>> games, Optional<Supplier<Page>> service, Drafts drafts) implements Page {
    private static final double STRIP = 104;
    private static final double LOGO = 72;
    private static final double JOIN_CARD = 180;

    @Override
    public void draw(Sheet sheet) {
        Box page = sheet.bounds();
        drawBar(sheet, page.top(TouchArea.MIN_SIZE));
        Box foot = page.bottom(sheet.portrait() ? 2 * STRIP : STRIP);
        Box shelf = page.belowTop(TouchArea.MIN_SIZE).aboveBottom(foot.height() + 4);
        Optional<JoinCard> join = JoinCard.of(sheet.host());
        if (join.isPresent()) {
            Box card = sheet.portrait() ? shelf.bottom(JOIN_CARD - 30) : shelf.right(JOIN_CARD);
            join.get().draw(sheet, card);
            sheet.touch(card, say(PartyText.SCAN_TO_JOIN), () -> sheet.host().open(new PartyPage()));
            shelf = sheet.portrait() ? shelf.aboveBottom(card.height() + 4) : shelf.beforeRight(card.width() + 4);
        }
        List<GameScreens<?>> offered = GameScreens.offered(games, sheet.host());
        Box strip = sheet.portrait() ? foot.top(STRIP + 8) : foot.beforeRight(254);
        Optional<Panel> reel = Showreel.due(sheet, games);
        if (reel.isPresent()) {
            reel.get().draw(sheet, shelf);
            // Any touch ends the reel, so this key need do nothing itself.
            Button.of(say(AttractText.TOUCH_TO_PLAY)).with(Icon.PLAY).primary().draw(sheet, strip, () -> {});
        } else {
            drawCards(sheet, shelf, offered);
            new Slides(offered).draw(sheet, strip);
        }
        Box invitation = sheet.portrait() ? foot.belowTop(STRIP + 12) : foot.right(250);
        sheet.host()
                .snapshot()
                .match()
                .ifPresentOrElse(
                        match -> drawResume(sheet, invitation, match), () -> drawInvitation(sheet, invitation));
    }

    private void drawCards(Sheet sheet, Box shelf, List<GameScreens<?>> offered) {
        List<Box> cards = sheet.portrait() ? shelf.grid(1, offered.size(), 12) : shelf.grid(offered.size(), 1, 12);
        for (int index = 0; index < offered.size(); index++) {
            GameScreens<?> game = offered.get(index);
            new GameCard(game).draw(sheet, cards.get(index));
            sheet.touch(cards.get(index), game.title(), () -> sheet.host().open(new QuickStartPage<>(game, drafts)));
        }
    }

    private void drawBar(Sheet sheet, Box bar) {
        Host host = sheet.host();
        double key = TouchArea.MIN_SIZE;
        Box room = bar;
        if (service.isPresent()) {
            sheet.add(Icon.LOCK.in(
                    room.right(key).inset(18), Palette.faded(sheet.palette().muted(), 0.45)));
            sheet.touch(
                    room.right(key),
                    say(AttractText.SERVICE),
                    () -> host.open(service.get().get()));
            room = room.beforeRight(key - Box.GAP);
        }
        String boards = say(AttractText.LEADERBOARDS);
        double width = sheet.portrait() ? key : 200;
        (sheet.portrait() ? Button.icon(Icon.TROPHY, boards) : Button.of(boards).with(Icon.TROPHY))
                .quiet()
                .draw(
                        sheet,
                        room.right(width),
                        () -> host.open(
                                new LeaderboardPage(games, host.snapshot().records())));
        room = room.beforeRight(width);
        PartyPage.offer(sheet, room.right(key));
        room = room.beforeRight(key);
        if (!host.snapshot().faults().isEmpty()) {
            Button.icon(Icon.WARNING, say(AttractText.WARNINGS))
                    .quiet()
                    .draw(sheet, room.right(key), () -> host.open(new WarningsPage()));
            room = room.beforeRight(key);
        }
        Optional<Panel> logo = VenueImage.logo(host);
        if (logo.isPresent()) {
            logo.get().draw(sheet, room.left(LOGO));
            room = room.afterLeft(LOGO - Box.GAP);
        }
        sheet.text(
                room.inset(6, 2),
                host.snapshot().house().name(),
                TextStyle.bold(36, sheet.palette().accent()).lines(2));
    }

    private static void drawResume(Sheet sheet, Box box, MatchView match) {
        Button.of(say(AttractText.RESUME))
                .with(Icon.PLAY)
                .primary()
                .draw(sheet, box.aboveBottom(20), () -> sheet.host().send(Command.Simple.RESUME));
        sheet.text(
                box.bottom(24),
                Formats.names(match.players(), 2),
                TextStyle.plain(16, sheet.palette().text()).centred());
    }

    private void drawInvitation(Sheet sheet, Box box) {
        GameId game =
                sheet.host().games().buttonGame(sheet.host().snapshot().house()).id();
        Box both = box.centre(Math.min(box.width() - 16, 250), 76);
        sheet.add(new RollButtonPicture(both.left(76), sheet.palette()));
        sheet.text(
                both.afterLeft(82),
                say(AttractText.PRESS_TO_PLAY, GameScreens.among(games, game).title()),
                TextStyle.bold(20, sheet.palette().text()).lines(3));
        sheet.touch(both, say(AttractText.ROLL_BUTTON), () -> sheet.host().send(Command.Simple.TAKE_A_SEAT));
    }
}

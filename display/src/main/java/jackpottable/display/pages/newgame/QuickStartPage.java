package jackpottable.display.pages.newgame;

import static jackpottable.display.widgets.ScreenWords.say;

import jackpottable.controller.game.Options;
import jackpottable.controller.game.Player;
import jackpottable.controller.game.Seating;
import jackpottable.controller.party.tournament.TournamentText;
import jackpottable.display.game.GameScreens;
import jackpottable.display.game.HowToPlayPage;
import jackpottable.display.game.PlayLength;
import jackpottable.display.game.PlayText;
import jackpottable.display.game.QuickLengths;
import jackpottable.display.widgets.Badge;
import jackpottable.display.widgets.Box;
import jackpottable.display.widgets.Button;
import jackpottable.display.widgets.Choice;
import jackpottable.display.widgets.Formats;
import jackpottable.display.widgets.Host;
import jackpottable.display.widgets.Icon;
import jackpottable.display.widgets.Page;
import jackpottable.display.widgets.Palette;
import jackpottable.display.widgets.ScreenWords;
import jackpottable.display.widgets.Sheet;
import jackpottable.display.widgets.TextStyle;
import jackpottable.display.widgets.TouchArea;
import java.util.List;
import java.util.Optional;

/** The second tap of a quick start: how many are playing. It also leads to a game for those who wait, or last time's, and to set-up. */
public final class QuickStartPage<O extends Options> implements Page {
    private static final int MOST_OFFERED = 8;
    private static final double FOOT = 76;
    private static final double LENGTHS_WIDTH = 350;

    private final GameScreens<O> game;
    private final Drafts drafts;
    private final QuickLengths<O> lengths;
    private final boolean hasThreeLengths;
    private PlayLength length = PlayLength.NORMAL;

    public QuickStartPage(GameScreens<O> game, Drafts drafts) {
        this.game = game;
        this.drafts = drafts;
        Optional<QuickLengths<O>> own = game.quickLengths();
        this.hasThreeLengths = own.isPresent();
        this.lengths = own.orElseGet(() -> new BotTimedLengths<>(game));
    }

    @Override
    public void draw(Sheet sheet) {
        Host host = sheet.host();
        Palette palette = sheet.palette();
        Box page = sheet.header(game.title(), host::close);
        HowToPlayPage.offer(sheet, sheet.bounds().top(TouchArea.MIN_SIZE).right(190), game);
        offerTournament(sheet, sheet.bounds().top(TouchArea.MIN_SIZE).beforeRight(190));
        O rules = rules(host);
        Box head = page.top(sheet.portrait() ? (hasThreeLengths ? 140 : 90) : 66);
        Box question = head;
        if (hasThreeLengths) {
            Box keys = sheet.portrait()
                    ? head.bottom(TouchArea.MIN_SIZE)
                    : head.right(LENGTHS_WIDTH).centre(LENGTHS_WIDTH, 60);
            new Choice<>(List.of(PlayLength.values()), ScreenWords::say)
                    .draw(sheet, keys, length, chosen -> length = chosen);
            question = sheet.portrait() ? head.aboveBottom(keys.height()) : head.beforeRight(keys.width());
        }
        sheet.text(
                question.aboveBottom(16),
                say(SetupText.HOW_MANY),
                TextStyle.bold(32, palette.accent()).centred());
        sheet.text(
                question.bottom(24),
                game.summary(rules),
                TextStyle.plain(16, palette.muted()).centred());
        Box foot = page.bottom(sheet.portrait() ? 2 * FOOT + Box.GAP : FOOT);
        drawCounts(sheet, page.belowTop(head.height()).aboveBottom(foot.height() + 6), rules);
        drawFoot(sheet, foot);
    }

    private void offerTournament(Sheet sheet, Box bar) {
        Host host = sheet.host();
        String name = say(TournamentText.TOURNAMENT);
        (sheet.portrait() ? Button.icon(Icon.TROPHY, name) : Button.of(name).with(Icon.TROPHY))
                .quiet()
                .draw(
                        sheet,
                        bar.right(sheet.portrait() ? TouchArea.MIN_SIZE : 190),
                        () -> host.open(
                                new SetupPage<>(drafts.resume(game.id(), true, () -> Draft.tournament(game, host)))));
    }

    private O rules(Host host) {
        return lengths.at(length, game.houseRules(host));
    }

    private Optional<Long> minutes(Sheet sheet, Draft<O> draft) {
        return lengths.minutes(sheet, draft.options(), draft.players().size());
    }

    private void drawCounts(Sheet sheet, Box room, O rules) {
        Seating seating = game.rules(sheet.host()).seating(rules);
        int least = seating.bots().isEmpty() ? seating.least() : 1;
        int keys = Math.min(seating.most(), MOST_OFFERED) - least + 1;
        int abreast = Math.ceilDiv(keys, 2);
        List<Box> cells = sheet.portrait() ? room.grid(2, abreast, 10) : room.grid(abreast, 2, 10);
        for (int index = 0; index < keys; index++) {
            Draft<O> draft = Draft.quick(game, sheet.host(), least + index).under(rules);
            drawCount(sheet, cells.get(index), least + index, draft);
            sheet.touch(cells.get(index), say(SetupText.PLAYER_COUNT, least + index), () -> draft.start(sheet.host()));
        }
    }

    private void drawCount(Sheet sheet, Box cell, int people, Draft<O> draft) {
        List<Player> players = draft.players();
        Palette palette = sheet.palette();
        Button.of("").paint(sheet, cell);
        Box inside = cell.inset(8, 6).moved(0, -3);
        Box figure = inside.aboveBottom(16);
        Box time = figure.right(figure.width() * 0.56).inset(4);
        minutes(sheet, draft)
                .ifPresent(length -> sheet.text(
                        time,
                        say(PlayText.ABOUT_MINUTES, length),
                        TextStyle.bold(21, palette.accent()).centred().lines(2)));
        figure = figure.left(figure.width() * 0.44);
        sheet.text(
                figure,
                String.valueOf(people),
                TextStyle.bold(48, palette.text()).centred());
        Box below = inside.bottom(26);
        if (players.size() > people) {
            sheet.text(
                    below,
                    say(SetupText.WITH_BOT),
                    TextStyle.plain(17, palette.text()).centred());
            return;
        }
        List<Box> tokens =
                below.centre(Math.min(below.width(), people * 24), 21).grid(people, 1, 2);
        sheet.tellApart(players);
        for (int seat = 0; seat < people; seat++) {
            sheet.add(new Badge(tokens.get(seat), players.get(seat), sheet));
        }
    }

    private void drawFoot(Sheet sheet, Box foot) {
        Host host = sheet.host();
        List<Box> halves = sheet.portrait() ? foot.rows(2) : foot.grid(2, 1, 10);
        Optional<Draft<O>> party = Draft.party(game, host).map(draft -> draft.under(rules(host)));
        Optional<Draft<O>> offered = party.or(() -> Draft.last(game, host));
        offered.ifPresent(draft -> drawOffer(sheet, halves.getFirst(), draft, party.isPresent()));
        Box custom = offered.isPresent() || sheet.portrait() ? halves.getLast() : foot.centre(380, FOOT);
        Button.of(say(SetupText.CUSTOM)).with(Icon.SLIDERS).quiet().draw(sheet, custom, () -> {
            Draft<?> draft = drafts.resume(
                    game.id(),
                    false,
                    () -> offered.orElseGet(() -> Draft.quick(game, host, 2).under(rules(host))));
            host.open(new SetupPage<>(draft));
        });
    }

    /** With its rules, which may be another group's. */
    private void drawOffer(Sheet sheet, Box box, Draft<O> draft, boolean waiting) {
        Palette palette = sheet.palette();
        String title = say(waiting ? SetupText.START_FOR_PARTY : SetupText.SAME_AGAIN);
        (waiting ? Button.of("").primary() : Button.of("").quiet()).paint(sheet, box);
        sheet.add((waiting ? Icon.PEOPLE : Icon.AGAIN)
                .in(box.left(64).centre(30, 30), waiting ? palette.night() : palette.accent()));
        Box words = box.inset(10, 6).afterLeft(44).moved(0, waiting ? -2 : 0);
        TextStyle small = TextStyle.plain(15, waiting ? palette.night() : palette.muted());
        sheet.text(
                words.top(26),
                minutes(sheet, draft)
                        .map(time -> say(SetupText.WITH_LENGTH, title, time))
                        .orElse(title),
                TextStyle.bold(21, waiting ? palette.night() : palette.text()));
        sheet.text(words.bottom(38).top(19), Formats.names(draft.players(), 3), small);
        sheet.text(words.bottom(19), draft.summary(), small);
        sheet.touch(box, title, () -> draft.start(sheet.host()));
    }
}

package jackpottable.display.games.lottery;

import static jackpottable.display.widgets.ScreenWords.say;

import jackpottable.controller.games.lottery.LotteryGame;
import jackpottable.controller.games.lottery.LotteryOptions;
import jackpottable.controller.games.lottery.LotterySettingText;
import jackpottable.controller.games.lottery.LotteryText;
import jackpottable.controller.table.MatchView;
import jackpottable.display.game.Lesson;
import jackpottable.display.game.NamedScreens;
import jackpottable.display.game.OptionsDraft;
import jackpottable.display.game.WhoStarts;
import jackpottable.display.widgets.Box;
import jackpottable.display.widgets.Page;
import jackpottable.display.widgets.Panel;
import jackpottable.display.widgets.Sheet;
import jackpottable.display.widgets.TextStyle;
import jackpottable.display.widgets.TouchArea;
import java.util.List;

/** Thanks a Lottery on the touchscreen. */
public final class LotteryScreens extends NamedScreens<LotteryOptions> {
    public LotteryScreens() {
        super(
                LotteryGame.ID,
                LotteryOptions.class,
                LotterySettingText.TITLE,
                LotteryText.TAGLINE,
                LotteryLessons::drawPoster);
    }

    @Override
    public String summary(LotteryOptions options) {
        return say(options.companion() ? LotteryText.SUMMARY_COMPANION : LotteryText.SUMMARY);
    }

    @Override
    public void options(Sheet sheet, Box box, OptionsDraft<LotteryOptions> draft) {
        LotteryOptions options = draft.options();
        Box page = box.aboveBottom(14);
        Box modes = page.aboveBottom(TouchArea.MIN_SIZE);
        List<Box> cards = box.tall() ? modes.rows(2) : modes.columns(2);
        for (boolean companion : List.of(false, true)) {
            new ModeCard(companion, companion == options.companion())
                    .draw(
                            sheet,
                            cards.get(companion ? 1 : 0),
                            () -> draft.change().accept(LotteryOptions.of(companion, options.first())));
        }
        new WhoStarts(
                        draft.players(),
                        options.first(),
                        first -> draft.change().accept(LotteryOptions.of(options.companion(), first)))
                .draw(sheet, page.bottom(TouchArea.MIN_SIZE));
        drawCredit(sheet, box);
    }

    @Override
    public Page play() {
        return new LotteryPlayPage();
    }

    @Override
    public String score(int score) {
        return say(LotteryText.POINTS, score, ScoreTable.signed(score));
    }

    @Override
    public Panel results(MatchView match) {
        return new ScoreTable(match);
    }

    @Override
    public Panel howToPlay() {
        return (sheet, box) -> {
            Lesson.cards(lessons()).draw(sheet, box.aboveBottom(14));
            drawCredit(sheet, box);
        };
    }

    @Override
    public List<Lesson> lessons() {
        return LotteryLessons.all();
    }

    private static void drawCredit(Sheet sheet, Box box) {
        sheet.text(
                box.bottom(18),
                say(LotteryText.UNOFFICIAL),
                TextStyle.plain(14, sheet.palette().muted()).centred());
    }
}

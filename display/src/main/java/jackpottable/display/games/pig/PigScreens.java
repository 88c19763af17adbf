package jackpottable.display.games.pig;

import static jackpottable.display.widgets.ScreenWords.say;

import jackpottable.controller.games.pig.PerfectPlay;
import jackpottable.controller.games.pig.PigGame;
import jackpottable.controller.games.pig.PigOptions;
import jackpottable.controller.games.pig.PigText;
import jackpottable.controller.games.pig.PigView;
import jackpottable.controller.games.pig.Slip;
import jackpottable.controller.table.MatchView;
import jackpottable.display.game.Lesson;
import jackpottable.display.game.NamedScreens;
import jackpottable.display.game.PlayerNotes;
import jackpottable.display.widgets.Drawing;
import jackpottable.display.widgets.Icon;
import jackpottable.display.widgets.Page;
import jackpottable.display.widgets.Panel;
import java.util.List;

/** Pig on the touchscreen. */
public final class PigScreens extends NamedScreens<PigOptions> {
    private static final Panel POSTER = Drawing.beside(PigScreens.class, "pig.drawing");

    public PigScreens() {
        super(PigGame.ID, PigOptions.class, PigText.TITLE, PigText.TAGLINE, POSTER);
    }

    @Override
    public String summary(PigOptions options) {
        return say(PigText.FIRST_TO, options.goal());
    }

    @Override
    public Page play() {
        return new PigPlayPage();
    }

    @Override
    public Panel results(MatchView match) {
        PigView end = match.view(PigView.class);
        Panel nerve = new PlayerNotes(match.players(), seat -> Slip.report(end.slips(), seat));
        return end.scores().size() == 2 ? nerve.after(PerfectPlay.to(end.game().goal())) : super.results(match);
    }

    @Override
    public List<Lesson> lessons() {
        return List.of(
                Lesson.of(PigText.LESSON_ROLL, PigText.LESSON_ROLL_TEXT, Lesson.lights(Lesson.die(5), 14)),
                Lesson.of(PigText.LESSON_BUST, PigText.LESSON_BUST_TEXT, Lesson.lights(Lesson.die(1), 0)),
                Lesson.of(PigText.LESSON_BANK, PigText.LESSON_BANK_TEXT, Lesson.lights(Lesson.icon(Icon.LOCK), 21)),
                Lesson.of(
                        PigText.LESSON_WIN, PigText.LESSON_WIN_TEXT, Lesson.leadsTo(POSTER, Lesson.icon(Icon.TROPHY))));
    }
}

package jackpottable.display.games.jackpot;

import static jackpottable.display.widgets.ScreenWords.say;

import jackpottable.controller.games.jackpot.JackpotDemo;
import jackpottable.controller.games.jackpot.JackpotGame;
import jackpottable.controller.games.jackpot.JackpotOptions;
import jackpottable.controller.games.jackpot.JackpotSettingText;
import jackpottable.controller.games.jackpot.JackpotText;
import jackpottable.controller.table.Activity;
import jackpottable.controller.table.MatchView;
import jackpottable.display.game.Lesson;
import jackpottable.display.game.NamedScreens;
import jackpottable.display.game.OptionsDraft;
import jackpottable.display.game.QuickLengths;
import jackpottable.display.games.jackpot.odds.JackpotLengths;
import jackpottable.display.widgets.Box;
import jackpottable.display.widgets.Host;
import jackpottable.display.widgets.Page;
import jackpottable.display.widgets.Panel;
import jackpottable.display.widgets.Sheet;
import java.util.List;
import java.util.Optional;

/** Jackpot on the touchscreen. */
public final class JackpotScreens extends NamedScreens<JackpotOptions> {
    private final OptionsPane optionsPane = new OptionsPane();

    public JackpotScreens() {
        super(JackpotGame.ID, JackpotOptions.class, JackpotSettingText.TITLE, JackpotText.TAGLINE, new Poster());
    }

    @Override
    public String summary(JackpotOptions options) {
        return OptionsPane.summary(options);
    }

    @Override
    public void options(Sheet sheet, Box box, OptionsDraft<JackpotOptions> draft) {
        optionsPane.draw(sheet, box, draft);
    }

    @Override
    public Page play() {
        return new JackpotPlayPage();
    }

    @Override
    public String score(int score) {
        return say(JackpotText.CHIPS, score);
    }

    @Override
    public Panel results(MatchView match) {
        return new ResultsStory(match);
    }

    /** Teaches the variants of the game under way, or else those of the house. */
    @Override
    public Panel howToPlay() {
        return (sheet, box) -> {
            Host host = sheet.host();
            boolean playing = host.snapshot().activity() instanceof Activity.Playing;
            JackpotOptions options =
                    playing ? optionsType().cast(host.match().setup().options()) : houseRules(host);
            Lesson.cards(JackpotLessons.under(options.rules())).draw(sheet, box);
        };
    }

    @Override
    public List<Lesson> lessons() {
        return JackpotLessons.under(JackpotOptions.DEFAULT.rules());
    }

    @Override
    public Panel demo(int number, long startsAtNanos) {
        return new DemoView(JackpotDemo.numbered(number), startsAtNanos);
    }

    @Override
    public Optional<QuickLengths<JackpotOptions>> quickLengths() {
        return Optional.of(new JackpotLengths());
    }
}

package jackpottable.display.game;

import static jackpottable.display.widgets.ScreenWords.say;

import jackpottable.controller.game.Game;
import jackpottable.controller.game.GameId;
import jackpottable.controller.game.Options;
import jackpottable.controller.table.MatchView;
import jackpottable.display.widgets.Box;
import jackpottable.display.widgets.Host;
import jackpottable.display.widgets.Page;
import jackpottable.display.widgets.Panel;
import jackpottable.display.widgets.Sheet;
import java.util.List;
import java.util.Optional;

/**
 * A game's face on the touchscreen. This is all that the start screen, set-up, results and menus know of it.
 *
 * @param <O> what is chosen at set-up
 */
public interface GameScreens<O extends Options> {
    GameId id();

    Class<O> optionsType();

    String title();

    /** One short sentence for the start screen. */
    String tagline();

    /** For the start screen. Its box may have any shape, from 100×100 up. */
    Panel picture();

    /** The options in a few words, such as "20 chips · first out". */
    String summary(O options);

    /** Draws the game's options, in a box of at least 776×296 or 456×540. Used by set-up, and for house rules. */
    default void options(Sheet sheet, Box box, OptionsDraft<O> draft) {
        new DeclaredOptionsPane<>(rules(sheet.host()), draft).draw(sheet, box);
    }

    /**
     * A new page for each game, shown until {@link MatchView#celebrateAt()}. It has a key that sends {@link
     * Command.Simple#PAUSE}; the touchscreen lays its own menu over a paused game.
     */
    Page play();

    /** A score with its unit, such as "12 chips". */
    default String score(int score) {
        return say(PlayText.POINTS, score);
    }

    /** The story of a finished game, beside its standings, in a box of at least 440×260. */
    default Panel results(MatchView match) {
        return new FeatsPanel(this, match);
    }

    /** The rules in pictures, in a box of at least 776×360 or 456×680. */
    default Panel howToPlay() {
        return Lesson.cards(lessons());
    }

    /** The rules in up to six one-sentence lessons. The idle screen shows them in turn. */
    List<Lesson> lessons();

    /** The screen's side of {@link Game#demo}, for a box of at least 440×260. */
    default Panel demo(int number, long startsAtNanos) {
        return picture();
    }

    /** Short, normal and long for a quick start, if the game has them. Each call makes a new one. */
    default Optional<QuickLengths<O>> quickLengths() {
        return Optional.empty();
    }

    /** The options for a quick start: the owner's house rules, or else the settings file's. */
    default O houseRules(Host host) {
        return host.snapshot().preferences().rulesFor(rules(host));
    }

    /** The game that these screens show. */
    default Game<O, ?> rules(Host host) {
        return host.games().get(id(), optionsType());
    }

    /** Those that guests may choose. */
    static List<GameScreens<?>> offered(List<GameScreens<?>> games, Host host) {
        return games.stream()
                .filter(game -> host.games().offers(host.snapshot().house(), game.id()))
                .toList();
    }

    static GameScreens<?> among(List<GameScreens<?>> games, GameId id) {
        return games.stream().filter(game -> game.id().equals(id)).findFirst().orElseThrow();
    }
}

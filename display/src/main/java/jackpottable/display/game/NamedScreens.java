package jackpottable.display.game;

import static jackpottable.display.widgets.ScreenWords.say;

import jackpottable.controller.game.GameId;
import jackpottable.controller.game.Options;
import jackpottable.controller.text.Phrase;
import jackpottable.display.widgets.Panel;

/** What every game's screens begin with: which game they are for, and its card on the start screen. */
public abstract class NamedScreens<O extends Options> implements GameScreens<O> {
    private final GameId id;
    private final Class<O> optionsType;
    private final Phrase title;
    private final Phrase tagline;
    private final Panel picture;

    protected NamedScreens(GameId id, Class<O> optionsType, Phrase title, Phrase tagline, Panel picture) {
        this.id = id;
        this.optionsType = optionsType;
        this.title = title;
        this.tagline = tagline;
        this.picture = picture;
    }

    @Override
    public final GameId id() {
        return id;
    }

    @Override
    public final Class<O> optionsType() {
        return optionsType;
    }

    @Override
    public final String title() {
        return say(title);
    }

    @Override
    public final String tagline() {
        return say(tagline);
    }

    @Override
    public final Panel picture() {
        return picture;
    }
}

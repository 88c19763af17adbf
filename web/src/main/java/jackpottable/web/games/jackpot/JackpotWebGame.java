package jackpottable.web.games.jackpot;

import com.fasterxml.jackson.databind.JsonNode;
import jackpottable.controller.game.Action;
import jackpottable.controller.game.GameId;
import jackpottable.controller.game.forecast.Question;
import jackpottable.controller.games.jackpot.JackpotGame;
import jackpottable.controller.games.jackpot.JackpotSettingText;
import jackpottable.controller.games.jackpot.JackpotText;
import jackpottable.controller.games.jackpot.JackpotView;
import jackpottable.controller.games.jackpot.TapTotal;
import jackpottable.controller.games.jackpot.odds.TablePace;
import jackpottable.controller.games.jackpot.odds.WinChances;
import jackpottable.controller.storage.history.Records;
import jackpottable.controller.table.MatchView;
import jackpottable.controller.text.Phrase;
import jackpottable.web.game.WebGame;
import jackpottable.web.page.Words;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/** Jackpot on the pages. Its only move of its own is the total of real dice. */
public final class JackpotWebGame implements WebGame {
    @Override
    public GameId id() {
        return JackpotGame.ID;
    }

    @Override
    public List<Phrase> words() {
        return Words.all(JackpotText.values(), JackpotSettingText.values());
    }

    @Override
    public Record board(MatchView match) {
        return JackpotBoard.of((JackpotView) match.view());
    }

    @Override
    public Action action(JsonNode move) {
        return WebGame.read(move, TapTotal.class);
    }

    @Override
    public int merit(MatchView match, int seat) {
        return ((JackpotView) match.view()).game().merit(seat);
    }

    @Override
    public List<Phrase> tvWords() {
        return Words.all(JackpotText.values(), JackpotSettingText.values());
    }

    @Override
    public Optional<Question<List<Double>>> chances(MatchView match, Duration played, Records records) {
        return Optional.of(WinChances.of(match.view(JackpotView.class).game(), played, TablePace.usual(records, id())));
    }
}

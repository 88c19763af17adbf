package jackpottable.display.pages.start;

import static jackpottable.display.widgets.ScreenWords.say;

import jackpottable.controller.storage.history.Leaderboards;
import java.util.List;

/** What a leaderboard ranks. */
enum Ranking {
    WINS,
    JACKPOTS,
    COMEBACKS;

    String title() {
        return switch (this) {
            case WINS -> say(BoardText.WINS);
            case JACKPOTS -> say(BoardText.JACKPOTS);
            case COMEBACKS -> say(BoardText.COMEBACKS);
        };
    }

    /** A place's value in words that need no heading. */
    String boast(int value) {
        return switch (this) {
            case WINS -> say(BoardText.BEST_WINS, value);
            case JACKPOTS -> say(BoardText.BEST_JACKPOT, value);
            case COMEBACKS -> say(BoardText.BEST_COMEBACK, value);
        };
    }

    List<Leaderboards.Place> places(Leaderboards boards) {
        return switch (this) {
            case WINS -> boards.wins();
            case JACKPOTS -> boards.jackpots();
            case COMEBACKS -> boards.comebacks();
        };
    }
}

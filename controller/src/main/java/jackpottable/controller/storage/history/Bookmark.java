package jackpottable.controller.storage.history;

import java.util.Optional;
import java.util.UUID;

/**
 * A place between two lines of history, and what shows whether the file before it is still the same.
 *
 * @param lastLine the offset of the line before it
 * @param games how many come before it
 */
record Bookmark(long lastLine, long end, long games, Optional<LastGame> lastGame) {
    static final Bookmark START = new Bookmark(0, 0, 0, Optional.empty());

    Bookmark {
        if (lastLine < 0 || end < lastLine || lastGame.stream().anyMatch(game -> game.offset < 0)) {
            throw new IllegalArgumentException("No file has that place");
        }
    }

    record LastGame(long offset, UUID id) {}

    Bookmark afterLine(long lineEnd) {
        return new Bookmark(end, lineEnd, games, lastGame);
    }

    Bookmark after(HistoryEvent event, long lineEnd) {
        return event instanceof FinishedGame game
                ? new Bookmark(end, lineEnd, games + 1, Optional.of(new LastGame(end, game.id())))
                : afterLine(lineEnd);
    }

    /** The same place, once the line before it has been given its line feed. */
    Bookmark afterLineFeed() {
        return new Bookmark(lastLine, end + 1, games, lastGame);
    }

    boolean follows(UUID game) {
        return lastGame.filter(last -> last.id.equals(game)).isPresent();
    }
}

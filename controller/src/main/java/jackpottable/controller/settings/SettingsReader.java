package jackpottable.controller.settings;

import jackpottable.controller.text.Message;
import jackpottable.controller.text.Refusal;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Reads the settings files of a table that has these games. */
public record SettingsReader(List<GameSection<?>> games) {
    /** Throws a {@link Refusal} that gives the file, the line, the key and the remedy. */
    public SettingsFile read(Path path) {
        return parse(path.toString(), SettingsText.load(path));
    }

    /** The same, except for a {@link SettingsFile#mistake}: a table that has been running on the file must go on. */
    public SettingsFile readTolerantly(Path path) {
        return tolerantly(path.toString(), SettingsText.load(path));
    }

    /** Whether there is such a file, or one beside it that was meant to be it. */
    public static boolean isAttempted(Path path) {
        return !Files.notExists(path) || misnamed(path).isPresent();
    }

    /** Says so if the file is missing, and one beside it was meant to be it. */
    public static Optional<Message> misnamed(Path path) {
        return Files.notExists(path) ? SettingsText.misnamed(path).map(Refusal::message) : Optional.empty();
    }

    /** The line, counted from one, that a refusal or mistake of a settings file is about. */
    public static Optional<Integer> lineOf(Message problem) {
        boolean placed = problem.phrase() == SettingsRefusal.AT_LINE || problem.phrase() == SettingsRefusal.AT_KEY;
        return placed ? Optional.of((Integer) problem.values().get(1)) : Optional.empty();
    }

    /** Like {@link #read}, for a file's bytes; {@code name} is for the messages. */
    public SettingsFile parse(String name, byte[] bytes) {
        return tolerantly(name, bytes).withoutMistake();
    }

    /** A file that leaves everything to the defaults. */
    public SettingsFile empty() {
        return new SettingsFile("", "{}", games);
    }

    /** Every key at its default, with comments: a file for a builder to start from. */
    public String sample() {
        String shared = sharedSample();
        String unclosed = shared.substring(0, shared.lastIndexOf('}')).stripTrailing();
        return Stream.concat(
                        Stream.of(unclosed),
                        games.stream().map(game -> game.sample().indent(2).stripTrailing()))
                .collect(Collectors.joining(",\n\n", "", "\n}\n"));
    }

    private SettingsFile tolerantly(String name, byte[] bytes) {
        return new SettingsFile(name, SettingsText.decode(name, bytes), games);
    }

    private static String sharedSample() {
        try (InputStream in = Objects.requireNonNull(SettingsReader.class.getResourceAsStream("sample.json"))) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException problem) {
            throw new UncheckedIOException(problem);
        }
    }
}

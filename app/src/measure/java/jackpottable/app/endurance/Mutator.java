package jackpottable.app.endurance;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.LongNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import jackpottable.controller.storage.files.Json;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;

/** Makes small random changes to valid JSON and bytes. */
record Mutator(RandomGenerator random) {
    private static final List<JsonNode> NUMBERS =
            parse("[-1, 0, 1, 2, 3, 7, 13, 99, 1000, 2147483647, -2147483648, 9223372036854775807, 1.5, 1e999]");
    private static final List<JsonNode> TEXTS = Stream.concat(
                    parse("""
                    ["", " ", "\\u0000", "\\ud800", "\\u202e", "a\\nb", "{0}'", "%s", "<b>", "../x", "Zoë", "İ", "😀", "ann",
                     "Red", "PT0S", "PT-1S", "PT0.000000001S", "PT2562047788015215H", "24:00", "23:59:59.999999999",
                     "+999999999-12-31T23:59:59", "-999999999-01-01T00:00:00+18:00", "jackpot", "lottery", "pig",
                     "person", "guest", "hard-bot", "00000000-0000-0000-0000-000000000000"]
                    """).stream(), Stream.of(new TextNode("x".repeat(3000))))
            .toList();
    private static final List<JsonNode> OTHERS = parse("[null, true, false, {}, [], [null], [[]], [-1], [1, 1, 1]]");

    private record Place(JsonNode value, Consumer<JsonNode> replace, Runnable remove) {}

    <T> T any(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    boolean oneIn(int times) {
        return random.nextInt(times) == 0;
    }

    /** A copy with one value changed, dropped or repeated. Most changes keep its type, to get past the parser. */
    JsonNode mutate(JsonNode original) {
        JsonNode copy = original.deepCopy();
        List<Place> places = placesIn(copy);
        if (places.isEmpty()) {
            return any(OTHERS);
        }
        Place place = any(places);
        switch (random.nextInt(12)) {
            case 0 -> place.remove().run();
            case 1 -> place.replace().accept(any(places).value().deepCopy());
            case 2 -> place.replace().accept(any(any(List.of(NUMBERS, TEXTS, OTHERS))));
            default -> place.replace().accept(sameType(place.value()));
        }
        return copy;
    }

    /** A copy with a bit flipped, an extreme number written in, a stretch dropped or repeated, or its end cut off. */
    byte[] mutate(byte[] original) {
        if (original.length == 0) {
            return new byte[] {(byte) random.nextInt()};
        }
        byte[] copy = original.clone();
        int from = random.nextInt(copy.length);
        int to = Math.min(copy.length, from + 1 + random.nextInt(4));
        switch (random.nextInt(6)) {
            case 0, 1 -> copy[from] ^= (byte) (1 << random.nextInt(8));
            case 2 -> Arrays.fill(copy, from, to, (byte) (int) any(List.of(0, 0x7f, 0xff)));
            case 3 -> copy = spliced(original, from, to);
            case 4 -> copy = spliced(original, to, from);
            default -> copy = Arrays.copyOf(original, from);
        }
        return copy;
    }

    private JsonNode sameType(JsonNode value) {
        return switch (value.getNodeType()) {
            case NUMBER -> oneIn(2) ? any(NUMBERS) : new LongNode(value.asLong() + random.nextInt(-3, 4));
            case STRING -> any(TEXTS);
            case BOOLEAN -> Json.tree(!value.asBoolean());
            case ARRAY -> ((ArrayNode) value).add(value.isEmpty() ? any(NUMBERS) : value.get(0));
            case NULL -> any(any(List.of(NUMBERS, TEXTS)));
            default -> any(OTHERS);
        };
    }

    private static byte[] spliced(byte[] bytes, int headEnd, int tailStart) {
        byte[] joined = Arrays.copyOf(bytes, headEnd + bytes.length - tailStart);
        System.arraycopy(bytes, tailStart, joined, headEnd, bytes.length - tailStart);
        return joined;
    }

    private static List<Place> placesIn(JsonNode node) {
        List<Place> places = new ArrayList<>();
        if (node instanceof ObjectNode object) {
            object.forEachEntry((key, value) ->
                    places.add(new Place(value, other -> object.set(key, other), () -> object.remove(key))));
        } else if (node instanceof ArrayNode array) {
            for (int index = 0; index < array.size(); index++) {
                int at = index;
                places.add(new Place(array.get(at), other -> array.set(at, other), () -> array.remove(at)));
            }
        }
        node.forEach(child -> places.addAll(placesIn(child)));
        return places;
    }

    private static List<JsonNode> parse(String array) {
        return Json.read(array.getBytes(StandardCharsets.UTF_8), JsonNode.class)
                .orElseThrow()
                .valueStream()
                .toList();
    }
}

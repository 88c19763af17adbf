package jackpottable.web.page;

import jackpottable.controller.storage.files.Json;
import java.util.IdentityHashMap;

/** The JSON of one round of updates, so that a part that several pages have in common is encoded once. */
final class EncodedParts {
    private final IdentityHashMap<Object, byte[]> byValue = new IdentityHashMap<>();

    byte[] of(Object value) {
        return byValue.computeIfAbsent(value, Json::bytes);
    }
}

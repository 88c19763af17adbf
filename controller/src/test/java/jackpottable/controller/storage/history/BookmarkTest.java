package jackpottable.controller.storage.history;

import static org.assertj.core.api.Assertions.assertThat;

import jackpottable.controller.storage.files.Json;
import java.nio.charset.StandardCharsets;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BookmarkTest {
    @ParameterizedTest
    @CsvSource({"5, 9, 5, true", "5, -1, 5, false", "-1, 9, 5, false", "9, 5, 5, false", "5, 9, -1, false"})
    void aPlaceThatNoFileHasIsDamage(long lastLine, long end, long offset, boolean readable) {
        String stored = """
                {"lastLine":%d,"end":%d,"games":1,"lastGame":{"offset":%d,"id":"00000000-0000-0000-0000-000000000001"}}
                """.formatted(lastLine, end, offset);

        assertThat(Json.read(stored.getBytes(StandardCharsets.UTF_8), Bookmark.class)
                        .isPresent())
                .isEqualTo(readable);
    }
}

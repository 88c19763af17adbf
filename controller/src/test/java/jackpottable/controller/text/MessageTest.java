package jackpottable.controller.text;

import static org.assertj.core.api.Assertions.assertThat;

import jackpottable.controller.game.GameRefusal;
import java.util.List;
import org.junit.jupiter.api.Test;

class MessageTest {
    private static final List<String> THREE = List.of("Ann", "{0} O'Neil", "Cy");

    @Test
    void aListIsWordedInTheReadersLanguage() {
        Message message = GameRefusal.UNKNOWN_GAME.with(THREE, new Alternatives(THREE));

        assertThat(message.text()).contains("Ann, {0} O'Neil and Cy", "Ann, {0} O'Neil or Cy");
        assertThat(message.in(new Language("de"))).contains("O'Neil und Cy", "O'Neil oder Cy");
    }

    @Test
    void anEmptyListIsNoWords() {
        assertThat(GameRefusal.UNKNOWN_GAME.text(List.of(), "pig")).contains("game \"\".");
    }
}

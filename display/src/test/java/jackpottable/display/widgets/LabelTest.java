package jackpottable.display.widgets;

import static org.assertj.core.api.Assertions.assertThat;

import jackpottable.display.testing.Fx;
import javafx.geometry.BoundingBox;
import javafx.geometry.Bounds;
import javafx.scene.paint.Color;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.StringLength;

class LabelTest {
    @Property(tries = 300, seed = "1")
    void anyTextStaysInsideItsBox(
            @ForAll @StringLength(max = 60) @Chars({'W', 'i', 'é', 'ễ', 'Ж', ' ', '\n', '-'}) String text,
            @ForAll @IntRange(min = 40, max = 400) int width,
            @ForAll @IntRange(min = 16, max = 120) int height,
            @ForAll @IntRange(min = 1, max = 4) int lines) {
        Bounds bounds = Fx.get(() -> new Label(
                        new Box(0, 0, width, height),
                        text,
                        TextStyle.bold(30, Color.WHITE).centred().lines(lines))
                .getLayoutBounds());
        assertThat(new BoundingBox(-0.5, -0.5, width + 1, height + 1).contains(bounds))
                .as("%s", bounds)
                .isTrue();
    }

    @Example
    void aLongNameIsShortenedSoThatItsSentenceSurvives() {
        assertThat(Fx.get(() -> Formats.brief("Wolfeschlegelsteinhausen")))
                .startsWith("Wolfeschle")
                .endsWith("…");
        assertThat(Fx.get(() -> Formats.brief("Anne-Sophie"))).isEqualTo("Anne-Sophie");
    }

    @Example
    void aLineNeverEndsInsideAWordWithAnApostrophe() {
        for (int width = 150; width < 400; width += 5) {
            Box box = new Box(0, 0, width, 400);
            String wrapped = Fx.get(() -> new Label(
                            box,
                            "Alors c’est l’heure d’appuyer",
                            TextStyle.bold(30, Color.WHITE).lines(4))
                    .getText());
            assertThat(wrapped).contains("\n").doesNotContain("’\n");
        }
    }
}

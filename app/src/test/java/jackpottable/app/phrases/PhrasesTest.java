package jackpottable.app.phrases;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import jackpottable.controller.text.Language;
import java.lang.classfile.ClassModel;
import java.lang.reflect.AccessFlag;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Checks every phrase against its bundle, and against the code that gives it values. */
class PhrasesTest {
    private static final Shipped SHIPPED = Shipped.read();
    private static final List<Home> PHRASES =
            SHIPPED.classes().stream().flatMap(PhrasesTest::homesOfConstants).toList();
    private static final Map<String, List<Bundle>> BUNDLES = SHIPPED.properties().entrySet().stream()
            .filter(file -> file.getKey().matches(".*/(words/.*|[A-Z][^/]*)"))
            .map(file -> Bundle.parse(file.getKey(), file.getValue()))
            .collect(Collectors.groupingBy(Bundle::name));

    @Test
    void noTwoPhrasesShareAKey() {
        assertThat(PHRASES).hasSizeGreaterThan(1000).doesNotHaveDuplicates();
    }

    @Test
    void everyFileHasEachOfItsPhrasesOnceAndNothingElse() {
        Map<String, Set<String>> keys = PHRASES.stream()
                .collect(Collectors.groupingBy(Home::bundle, Collectors.mapping(Home::key, Collectors.toSet())));
        assertThat(BUNDLES.keySet()).isEqualTo(keys.keySet());
        for (Bundle bundle : everyBundle()) {
            Set<String> wanted = keys.get(bundle.name());
            assertThat(wanted.stream().filter(key -> !bundle.patterns().containsKey(key)))
                    .as("missing from %s", bundle.path())
                    .isEmpty();
            assertThat(bundle.patterns().keySet().stream().filter(key -> !wanted.contains(key)))
                    .as("to spare in %s", bundle.path())
                    .isEmpty();
            assertThat(bundle.repeatedKeys())
                    .as("repeated in %s", bundle.path())
                    .isEmpty();
        }
    }

    @Test
    void everyLanguageHasBothFiles() {
        for (String file : List.of("guests", "owners")) {
            assertThat(BUNDLES.get("jackpottable/words/" + file)).as(file).hasSameSizeAs(Language.all());
        }
    }

    @Test
    void everyPatternIsValid() {
        for (Bundle bundle : everyBundle()) {
            bundle.patterns()
                    .forEach((key, pattern) -> assertThatCode(() -> Bundle.valuesIn(pattern))
                            .as("%s in %s", key, bundle.path())
                            .doesNotThrowAnyException());
        }
    }

    @Test
    void aTranslationHasThePlaceholdersOfTheEnglish() {
        for (Bundle bundle : everyBundle()) {
            Bundle english = english(bundle.name());
            bundle.patterns()
                    .forEach((key, pattern) -> assertThat(Bundle.placeholdersIn(pattern))
                            .as("%s in %s", key, bundle.path())
                            .isEqualTo(Bundle.placeholdersIn(english.patterns().getOrDefault(key, pattern))));
        }
    }

    @Test
    void everyPhraseIsGivenTheValuesThatItTakes() {
        List<String> mismatches = new ArrayList<>();
        int checked = 0;
        for (PhraseUse use :
                SHIPPED.classes().stream().flatMap(PhraseUse::allIn).toList()) {
            Optional<Home> home = Home.of(use.owner(), use.key()).filter(PHRASES::contains);
            if (home.isPresent()) {
                checked++;
                int taken = Bundle.valuesIn(
                        english(home.get().bundle()).patterns().get(home.get().key()));
                if (use.shared() ? taken > use.values() : taken != use.values()) {
                    mismatches.add(
                            "%s takes %d, but %s gives %d%n".formatted(home.get(), taken, use.user(), use.values()));
                }
            }
        }
        assertThat(mismatches).isEmpty();
        assertThat(checked).as("uses found").isGreaterThan(500);
    }

    @ParameterizedTest
    @ValueSource(strings = {"Ann's turn", "{0", "{name}", "{0,choice,1#{1}''s chip|1<chips}"})
    void aFaultyPatternIsCaught(String pattern) {
        assertThatIllegalArgumentException().isThrownBy(() -> Bundle.valuesIn(pattern));
    }

    @Test
    void aValueInsideAChoiceCounts() {
        assertThat(Bundle.valuesIn("It''s '{'{0,choice,0#nobody|1#{1}}'}'")).isEqualTo(2);
    }

    private static List<Bundle> everyBundle() {
        return BUNDLES.values().stream().flatMap(List::stream).toList();
    }

    private static Bundle english(String name) {
        return BUNDLES.get(name).stream()
                .filter(bundle -> bundle.path().equals(name + ".properties"))
                .findFirst()
                .orElseThrow();
    }

    private static Stream<Home> homesOfConstants(ClassModel model) {
        return model.fields().stream()
                .filter(field -> field.flags().has(AccessFlag.ENUM))
                .flatMap(
                        field -> Home.of(
                                model.thisClass().asInternalName(),
                                field.fieldName().stringValue())
                                .stream());
    }
}

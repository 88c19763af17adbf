package jackpottable.app;

import static com.tngtech.archunit.core.domain.JavaAccess.Predicates.target;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.assignableTo;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideOutsideOfPackages;
import static com.tngtech.archunit.core.domain.properties.HasName.Predicates.name;
import static com.tngtech.archunit.core.domain.properties.HasOwner.Predicates.With.owner;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.Dependency;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaPackage;
import com.tngtech.archunit.core.domain.PackageMatcher;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import com.tngtech.archunit.lang.syntax.elements.ClassesShould;
import com.tngtech.archunit.library.dependencies.SliceAssignment;
import com.tngtech.archunit.library.dependencies.SliceIdentifier;
import jackpottable.controller.game.Chance;
import jackpottable.controller.text.Failure;
import jackpottable.controller.text.Refusal;
import jackpottable.controller.text.Sayable;
import java.time.Clock;
import java.time.Instant;
import java.time.LocalDateTime;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Holds the code to docs/architecture.md. */
class ArchitectureTest {
    private static final JavaClasses CODE = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .withImportOption(location -> !location.contains("-test"))
            .importPackages("jackpottable");

    private static final int MOST_PACKAGES_AT_THE_TOP = 12;
    private static final PackageMatcher GAME_FOLDER = PackageMatcher.of("jackpottable.*.games.(*)..");

    /** The web server needs {@code hal.time} because the controller gives its times in those units. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            hal        | hal
            controller | hal controller
            display    | hal controller display
            simulator  | hal controller display simulator
            tools      | hal controller tools
            web        | hal.time controller web
            """)
    void aModuleUsesOnlyThoseBelowIt(String module, String allowed) {
        String[] packages = Stream.of(allowed.split(" ", -1))
                .map(name -> "jackpottable." + name + "..")
                .toArray(String[]::new);
        inside("jackpottable." + module + "..")
                .dependOnClassesThat(resideInAPackage("jackpottable..").and(resideOutsideOfPackages(packages)))
                .allowEmptyShould(true)
                .check(CODE);
    }

    @Test
    void onlyTheWebServerKnowsJetty() {
        forbid(outside("jackpottable.web.."), "org.eclipse.jetty..");
    }

    @Test
    void packagesFormNoCycleAtAnyLevel() {
        checkNoCycles(CODE.getPackage("jackpottable"));
    }

    @Test
    void theControllerHasADozenPackagesAtMost() {
        assertThat(CODE.getPackage("jackpottable.controller").getSubpackages())
                .hasSizeBetween(1, MOST_PACKAGES_AT_THE_TOP);
    }

    @Test
    void onlyTheAdapterKnowsPi4jAndOnlyTheAppKnowsTheAdapter() {
        forbid(outside("..hal.pi4j.."), "com.pi4j..");
        forbid(outside("..hal.pi4j..", "jackpottable.app.."), "..hal.pi4j..");
    }

    @Test
    void theRealTableNeedsNoSimulator() {
        noClasses()
                .that()
                .haveSimpleName("RunCommand")
                .should()
                .transitivelyDependOnClassesThat()
                .resideInAPackage("jackpottable.simulator..")
                .check(CODE);
    }

    @Test
    void theScreenTouchesNoWireAndTheControllerNoScreen() {
        forbid(
                inside("jackpottable.display.."),
                "..hal.port..",
                "..hal.buttons..",
                "..hal.sound..",
                "..controller.devices..");
        forbid(inside("jackpottable.hal..", "jackpottable.controller.."), "javafx..");
    }

    @Test
    void theScreenSaysNothingInEnglishAlone() {
        inside("jackpottable.display..")
                .accessTargetWhere(target(name("text")).and(target(owner(assignableTo(Sayable.class)))))
                .orShould()
                .accessTargetWhere(target(name("getMessage")).and(target(owner(assignableTo(Throwable.class)))))
                .check(CODE);
    }

    /** The server may log what the system says, so only the table's own problems count. */
    @Test
    void thePagesSayNothingInEnglishAlone() {
        inside("jackpottable.web..")
                .accessTargetWhere(target(name("text")).and(target(owner(assignableTo(Sayable.class)))))
                .orShould()
                .accessTargetWhere(target(name("getMessage"))
                        .and(target(owner(assignableTo(Refusal.class).or(assignableTo(Failure.class))))))
                .check(CODE);
    }

    @Test
    void rulesAreFreeOfClocksRandomnessInputOutputAndThreads() {
        forbid(
                inside("..games.*.rules.."),
                "java.io..",
                "java.nio..",
                "java.net..",
                "java.security..",
                "java.util.random..",
                "java.util.concurrent..",
                "org.slf4j..",
                "jackpottable.hal..");
        noClasses()
                .that()
                .resideInAPackage("..games.*.rules..")
                .should()
                .dependOnClassesThat()
                .belongToAnyOf(
                        System.class,
                        Thread.class,
                        Random.class,
                        SplittableRandom.class,
                        Clock.class,
                        Instant.class,
                        LocalDateTime.class,
                        Chance.class)
                .orShould()
                .callMethod(Math.class, "random")
                .orShould()
                .callMethod(Collections.class, "shuffle", List.class)
                .check(CODE);
    }

    @Test
    void aGameIsUsedOnlyByItselfAndTheApp() {
        List<String> trespasses = CODE.that(resideOutsideOfPackages("jackpottable.app..")).stream()
                .flatMap(type -> type.getDirectDependenciesFromSelf().stream())
                .filter(use -> gameOf(use.getTargetClass()).isPresent())
                .filter(use -> !gameOf(use.getTargetClass()).equals(gameOf(use.getOriginClass())))
                .map(Dependency::getDescription)
                .toList();

        assertThat(CODE.stream().flatMap(type -> gameOf(type).stream()).distinct())
                .hasSizeGreaterThan(1);
        assertThat(trespasses).isEmpty();
    }

    @Test
    void onlyTheWebModuleOpensANetworkPort() {
        forbid(outside("jackpottable.web.."), "org.eclipse.jetty..");
        outside("jackpottable.web..")
                .dependOnClassesThat()
                .haveNameMatching("java\\.(net|nio\\.channels)\\..*(Socket|Datagram|Http).*")
                .check(CODE);
    }

    /** The NAME of the {@code games.NAME} package that a class lies in or under, in any module. */
    private static Optional<String> gameOf(JavaClass type) {
        return GAME_FOLDER.match(type.getPackageName()).map(found -> found.getGroup(1));
    }

    /** Among a package's own classes and each of its subpackages, and then within each of those. */
    private static void checkNoCycles(JavaPackage parent) {
        if (!parent.getSubpackages().isEmpty()) {
            slices().assignedFrom(new PartsOf(parent.getName()))
                    .should()
                    .beFreeOfCycles()
                    .check(CODE);
            parent.getSubpackages().forEach(ArchitectureTest::checkNoCycles);
        }
    }

    private record PartsOf(String parent) implements SliceAssignment {
        @Override
        public SliceIdentifier getIdentifierOf(JavaClass type) {
            if (!type.getName().startsWith(parent + ".")) {
                return SliceIdentifier.ignore();
            }
            int end = type.getName().indexOf('.', parent.length() + 1);
            return SliceIdentifier.of(end < 0 ? parent : type.getName().substring(0, end));
        }

        @Override
        public String getDescription() {
            return "the parts of " + parent;
        }
    }

    private static void forbid(ClassesShould classes, String... packages) {
        classes.dependOnClassesThat().resideInAnyPackage(packages).check(CODE);
    }

    private static ClassesShould inside(String... packages) {
        return noClasses().that().resideInAnyPackage(packages).should();
    }

    private static ClassesShould outside(String... packages) {
        return noClasses().that().resideOutsideOfPackages(packages).should();
    }
}

package fivefold.product;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaMember;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.domain.JavaPackage;
import com.tngtech.archunit.core.domain.JavaType;
import com.tngtech.archunit.core.domain.properties.HasModifiers;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.Location;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.jar.Attributes;
import java.util.jar.JarFile;
import java.util.stream.Stream;
import org.eclipse.osgi.util.ManifestElement;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.osgi.framework.BundleException;

/** What may depend on what, checked on the jars that are shipped. */
class ArchitectureIT {
    private static final String[] ANALYSIS = {
        "fivefold.game..",
        "fivefold.study..",
        "fivefold.scene..",
        "fivefold.engine..",
        "fivefold.prover..",
        "fivefold.coach.."
    };
    private static final String[] PERSISTENCE = {
        "fivefold.records..", "fivefold.formats..", "fivefold.reports..", "fivefold.database.."
    };
    private static final String[] APP = {
        "fivefold.lan..",
        "fivefold.web..",
        "fivefold.plugins..",
        "fivefold.cli..",
        "fivefold.session..",
        "fivefold.workbench..",
        "fivefold.launcher.."
    };

    private static final Map<String, Attributes> MANIFESTS = new HashMap<>();
    private static JavaClasses shipped;

    @BeforeAll
    static void readJars() throws IOException {
        List<Path> jars;
        try (Stream<Path> files = Files.walk(Path.of(System.getProperty("fivefold.product")))) {
            // Batik is another project's code, which we only wrap.
            jars = files.filter(file -> file.getFileName().toString().matches("fivefold\\.(?!batik|api).*\\.jar"))
                    .toList();
        }
        for (Path jar : jars) {
            try (JarFile file = new JarFile(jar.toFile())) {
                MANIFESTS.put(
                        jar.getFileName().toString().replace(".jar", ""),
                        file.getManifest().getMainAttributes());
            }
        }
        shipped = new ClassFileImporter()
                .importLocations(
                        jars.stream().map(jar -> Location.of(jar.toUri())).toList());
    }

    @Test
    void theAppUsesPersistenceWhichUsesAnalysis() {
        layeredArchitecture()
                .consideringAllDependencies()
                .ensureAllClassesAreContainedInArchitecture()
                .layer("analysis")
                .definedBy(ANALYSIS)
                .layer("persistence")
                .definedBy(PERSISTENCE)
                .layer("app")
                .definedBy(APP)
                .whereLayer("app")
                .mayNotBeAccessedByAnyLayer()
                .whereLayer("persistence")
                .mayOnlyBeAccessedByLayers("app")
                .check(shipped);
    }

    /** The rules are the hidden half of the API package that holds Position, and so count as part of it. */
    @Test
    void noPackagesFormACycle() {
        slices().matching("fivefold.(**)")
                .should()
                .beFreeOfCycles()
                .ignoreDependency(resideInAPackage("fivefold.game"), resideInAPackage("fivefold.game.rules"))
                .check(shipped);
    }

    @Test
    void theGameNeedsNothingButJava() {
        assertThat(header("fivefold.game", "Import-Package"))
                .map(ManifestElement::getValue)
                .allMatch(name -> name.startsWith("java.") || mentions("fivefold.game", "Export-Package", name));
    }

    @Test
    void theGameItsStudiesAndTheirScenesStartNoThread() {
        noClasses()
                .that()
                .resideInAnyPackage("fivefold.game..", "fivefold.study..", "fivefold.scene..")
                .should()
                .callMethod(Thread.class, "start")
                .orShould()
                .dependOnClassesThat()
                .belongToAnyOf(Executor.class, Executors.class, CompletableFuture.class)
                .check(shipped);
    }

    @Test
    void onlyTheWorkbenchHasWidgets() {
        noClasses()
                .that()
                .resideOutsideOfPackage("fivefold.workbench..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(
                        "org.eclipse.swt..", "org.eclipse.jface..", "org.eclipse.e4..", "fivefold.workbench..")
                .check(shipped);
    }

    @Test
    void analysisKnowsNoFileFormat() {
        noClasses()
                .that()
                .resideInAnyPackage(ANALYSIS)
                .should()
                .dependOnClassesThat()
                .resideInAPackage("com.fasterxml..")
                .check(shipped);
    }

    @Test
    void persistenceDoesNotSearch() {
        noClasses()
                .that()
                .resideInAnyPackage(PERSISTENCE)
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("fivefold.engine..", "fivefold.prover..", "fivefold.coach..")
                .check(shipped);
    }

    @Test
    void publicApiShowsOnlyPublicApi() {
        assertThat(shipped.stream().filter(ArchitectureIT::isApi))
                .isNotEmpty()
                .allSatisfy(type -> assertThat(typesShownBy(type))
                        .as(type.getName())
                        .allMatch(
                                shown -> shown.isPrimitive() || shown.getName().startsWith("java.") || isApi(shown)));
    }

    @Test
    void everyExportIsVersionedApiOrForFriends() {
        assertThat(MANIFESTS.keySet().stream().flatMap(bundle -> header(bundle, "Export-Package")))
                .isNotEmpty()
                .allSatisfy(export -> {
                    JavaPackage exported = shipped.getPackage(export.getValue());
                    boolean api = isApi(exported) && exported.isAnnotatedWith("org.osgi.annotation.versioning.Version");
                    assertThat(friendsOf(export).isEmpty())
                            .as("%s is open to all", export.getValue())
                            .isEqualTo(api);
                });
    }

    /** Equinox does not enforce x-friends. */
    @Test
    void onlyFriendsImportWhatIsForFriends() {
        assertThat(MANIFESTS.keySet().stream().flatMap(bundle -> header(bundle, "Export-Package")))
                .filteredOn(export -> !friendsOf(export).isEmpty())
                .isNotEmpty()
                .allSatisfy(export -> assertThat(importersOf(export.getValue()))
                        .as("importers of %s", export.getValue())
                        .isSubsetOf(friendsOf(export)));
    }

    private static boolean isApi(JavaClass type) {
        return isApi(type.getPackage())
                && isVisible(type)
                && type.getEnclosingClass().map(ArchitectureIT::isApi).orElse(true);
    }

    private static boolean isApi(JavaPackage place) {
        return place.isAnnotatedWith("org.osgi.annotation.bundle.Export");
    }

    private static boolean isVisible(HasModifiers element) {
        Set<JavaModifier> modifiers = element.getModifiers();
        return modifiers.contains(JavaModifier.PUBLIC) || modifiers.contains(JavaModifier.PROTECTED);
    }

    private static List<JavaClass> typesShownBy(JavaClass type) {
        List<JavaClass> shown = new ArrayList<>();
        Stream.of(type.getSuperclass().stream(), type.getInterfaces().stream(), type.getTypeParameters().stream())
                .<JavaType>flatMap(types -> types)
                .forEach(parent -> shown.addAll(parent.getAllInvolvedRawTypes()));
        type.getMembers().stream()
                .filter(ArchitectureIT::isVisible)
                .map(JavaMember::getAllInvolvedRawTypes)
                .forEach(shown::addAll);
        type.getCodeUnits().stream()
                .filter(ArchitectureIT::isVisible)
                .forEach(code -> shown.addAll(code.getExceptionTypes()));
        return shown;
    }

    private static List<String> importersOf(String name) {
        return MANIFESTS.keySet().stream()
                .filter(bundle -> mentions(bundle, "Import-Package", name) && !mentions(bundle, "Export-Package", name))
                .toList();
    }

    private static boolean mentions(String bundle, String header, String name) {
        return header(bundle, header).anyMatch(clause -> clause.getValue().equals(name));
    }

    private static List<String> friendsOf(ManifestElement export) {
        String friends = export.getDirective("x-friends");
        return friends == null ? List.of() : List.of(ManifestElement.getArrayFromList(friends));
    }

    private static Stream<ManifestElement> header(String bundle, String name) {
        try {
            return Stream.ofNullable(ManifestElement.parseHeader(
                            name, MANIFESTS.get(bundle).getValue(name)))
                    .flatMap(Stream::of);
        } catch (BundleException malformed) {
            throw new AssertionError(bundle, malformed);
        }
    }
}

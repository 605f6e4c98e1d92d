package fivefold.product;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaAccess;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.Location;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Future;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** Who may make a thread or wait in an event loop, checked on the jars that are shipped. */
class BackgroundWorkIT {

    private static JavaClasses shipped;

    @BeforeAll
    static void readJars() throws IOException {
        try (Stream<Path> files = Files.walk(Path.of(System.getProperty("fivefold.product")))) {
            shipped = new ClassFileImporter()
                    .importLocations(files.filter(
                                    file -> file.getFileName().toString().matches("fivefold\\.(?!batik|api).*\\.jar"))
                            .map(jar -> Location.of(jar.toUri()))
                            .toList());
        }
    }

    @Test
    void threadsAndPoolsAreMadeInOnePlace() {
        assertThat(users("java.lang.Thread.<init>|java.util.Timer.*"
                        + "|java.util.concurrent.(Executors|\\w*ThreadPoolExecutor|ForkJoin\\w+)\\..*"
                        + "|java.util.concurrent.CompletableFuture.(delayedExecutor|orTimeout|completeOnTimeout)"
                        + "|java.util.*\\.parallel\\w*"))
                .containsOnly(
                        "Daemons",
                        "Workers",
                        // A match plays a set number of games at once.
                        "Match",
                        // Hooks, which the JVM starts as it ends.
                        "ExitHook",
                        "EngineProcess",
                        // The launcher is outside the bundles.
                        "ClassPreloader",
                        "StartWarmUp");
    }

    @Test
    void onlyReadersThatBlockAndASearchsHelpersHaveThreadsOfTheirOwn() {
        assertThat(users("fivefold.engine.threads.Daemons.*"))
                .isSubsetOf(
                        "Daemons",
                        "Workers",
                        "EngineProcess",
                        "ManagerInput",
                        "Terminal",
                        "ReconnectingLink",
                        "RoomServer",
                        "LaterStarts",
                        "SearchRun",
                        "Match",
                        "Kernels");
    }

    @Test
    void theWindowGivesAllItsWorkToTheScheduler() {
        noClasses()
                .that()
                .resideInAnyPackage("fivefold.workbench..", "fivefold.session..")
                .should()
                .dependOnClassesThat()
                .areAssignableTo(Future.class)
                .check(shipped);
    }

    /** A modal dialog waits for the user, and never for work. */
    @Test
    void nothingWaitsInAnEventLoopOfItsOwn() {
        assertThat(users("org.eclipse.swt.widgets.Display.(readAndDispatch|syncExec|syncCall)"
                        + "|.*\\.(BusyIndicator|ModalContext|ProgressMonitorDialog)\\..*"))
                .isEmpty();
        assertThat(users("org.eclipse.swt.widgets.Display.sleep")).containsOnly("EventErrorHandler");
    }

    /** So that a new mode touches only the package that has the others. */
    @Test
    void viewsAskABoardsModeAndNeverItsClass() {
        assertThat(shipped.stream()
                        .filter(type -> !type.getPackageName().equals("fivefold.session.records"))
                        .flatMap(type -> type.getInstanceofChecks().stream())
                        .map(check -> check.getRawType().getName()))
                .isNotEmpty()
                .noneMatch(name -> name.matches(".*\\.(BoardMode|TemporaryMode).*"));
    }

    /** The outermost classes that call a method whose class and name match. */
    private static List<String> users(String method) {
        Pattern wanted = Pattern.compile(method);
        return shipped.stream()
                .flatMap(type -> type.getAccessesFromSelf().stream())
                .filter(access -> wanted.matcher(access.getTargetOwner().getName() + "." + access.getName())
                        .matches())
                .map(JavaAccess::getOriginOwner)
                .map(JavaClass::getName)
                .map(name -> name.replaceAll(".*\\.|\\$.*", ""))
                .distinct()
                .toList();
    }
}

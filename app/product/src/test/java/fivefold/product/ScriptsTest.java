package fivefold.product;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** {@code ./fivefold} and {@code ./check} on a system that has nothing yet. */
@EnabledOnOs(OS.LINUX)
class ScriptsTest {
    private FakeSystem system;

    @BeforeEach
    void createSystem(@TempDir Path folder) throws IOException {
        system = new FakeSystem(folder);
    }

    @Test
    void rootGetsWhatACommandNeedsAndTheCommandGetsItsInputAndOutput() throws IOException {
        Path link = Files.createSymbolicLink(system.path("link"), Path.of("my checkout/fivefold"));

        Child child = Child.run(system.command("fivefold").command(link.toString(), "show", "a b"), "h8");

        assertThat(child.out()).isEqualTo("21 in bin: show a b <h8>\n");
        assertThat(system.callsTo("apt-get")).last().asString().endsWith("install openjdk-21-jdk-headless maven");
        assertThat(system.callsTo("sudo")).isEmpty();
    }

    @Test
    void theWindowAlsoGetsGtkByTheNameThatThisReleaseHasAndAFont() throws IOException {
        ProcessBuilder window = system.command("fivefold", "game.json");
        window.environment().put("DISPLAY", "fake");

        assertThat(Child.run(window).status()).isZero();
        assertThat(system.callsTo("apt-get")).last().asString().endsWith("libgtk-3-0t64 fontconfig fonts-dejavu-core");
    }

    @Test
    void neitherARuntimeNorAnOldJdkWillDo() throws IOException {
        system.jdk("jvm/08", "1.8.0_402");
        system.jdk("jvm/11", "11.0.2");
        system.jdk("jvm/17", "17.0.9");
        Files.delete(system.path("jvm/17/bin/javac"));

        assertThat(show().out()).startsWith("21 ");
    }

    @Test
    void withNoTerminalToAskOnWhatIsMissingIsNamed() throws IOException {
        system.program("id", "echo 1000");

        Child child = show();

        assertThat(child.err()).contains("JDK 17, maven", "apt-get install openjdk-21-jdk-headless maven");
        assertThat(child.status()).isEqualTo(1);
        assertThat(system.callsTo("")).isEmpty();
    }

    @Test
    void onATerminalOneQuestionDecides() throws IOException {
        system.program("id", "echo 1000");
        ProcessBuilder onTerminal = system.command("fivefold")
                .command("/usr/bin/script", "-qec", "\"$FAKE/my checkout/fivefold\" show </dev/null", "/dev/null");

        assertThat(Child.run(onTerminal, "n\n").status()).isEqualTo(1);
        assertThat(system.callsTo("")).isEmpty();

        assertThat(Child.run(onTerminal, "y\n").out()).containsOnlyOnce("[y/N]").contains("21 in bin: show");
        assertThat(system.callsTo("sudo")).hasSameSizeAs(system.callsTo("apt-get"));
    }

    @Test
    void withoutAptWhatIsMissingIsNamed() throws IOException {
        Files.delete(system.path("bin/apt-get"));

        assertThat(show()).isEqualTo(new Child(1, "", "fivefold: please install: JDK 17, maven\n"));
    }

    @Test
    void itBuildsOnlyAfterASourceHasChangedOrGone() throws IOException {
        show();
        system.write("my checkout/app/src/test/SourceTest.java", "");
        assertThat(show().err()).isEmpty();
        assertThat(system.callsTo("mvn")).hasSize(1);

        Path source = system.write("my checkout/app/src/Source.java", "other");
        show();
        assertThat(system.callsTo("mvn")).hasSize(2);

        Files.delete(source);
        show();
        assertThat(system.callsTo("mvn")).hasSize(3);
    }

    @Test
    void callsAtTheSameTimeShareOneBuild() throws IOException {
        show();
        system.write("my checkout/app/src/Source.java", "other");

        List<CompletableFuture<Child>> running = Stream.generate(
                        () -> Child.start(system.command("fivefold", "show"), ""))
                .limit(6)
                .toList();

        assertThat(running).allSatisfy(call -> assertThat(call.join().out()).isEqualTo("21 in bin: show <>\n"));
        assertThat(system.callsTo("mvn")).hasSize(2);
    }

    @Test
    void aFailedBuildIsShownAndTheOldProductIsNotRun() throws IOException {
        show();
        system.write("my checkout/app/src/Broken.java", "");

        Child child = show();

        assertThat(child.err()).endsWith("Maven says so\nfivefold: the build failed\n");
        assertThat(child.out()).isEmpty();
        assertThat(child.status()).isEqualTo(1);
    }

    @Test
    void checkInstallsItsToolsAndAJdkThatTheCheckersKnowAndLeavesAFreshBuild() throws IOException {
        system.jdk("jvm/0-default", "40");

        assertThat(Child.run(system.command("check")).status()).isZero();

        assertThat(system.callsTo("apt-get"))
                .last()
                .asString()
                .endsWith("xvfb xauth xdotool openbox chromium chromium-driver git shellcheck nodejs npm");
        assertThat(system.callsTo("check-pages")).hasSize(1);
        assertThat(show().out()).startsWith("0-default ");
        assertThat(system.callsTo("mvn"))
                .singleElement()
                .asString()
                .startsWith("mvn on 21")
                .contains("clean verify");
    }

    @Test
    void checkFailsWhenMavenDoes() throws IOException {
        system.write("my checkout/app/src/Broken.java", "");

        assertThat(Child.run(system.command("check")).status()).isEqualTo(1);
    }

    private Child show() {
        return Child.run(system.command("fivefold", "show"));
    }
}

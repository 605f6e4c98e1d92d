package fivefold.launcher;

import static org.assertj.core.api.Assertions.assertThat;

import fivefold.launcher.SingleInstance.Outcome;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Locks are between processes, so the other starts are real ones. */
class SingleInstanceTest {
    private static final Duration LONG = Duration.ofMinutes(1);

    private final List<Process> others = new ArrayList<>();

    @TempDir
    Path folder;

    /** A start that says what it became, and as the host takes no files and stays until its input ends. */
    static final class Start {
        private Start() {}

        public static void main(String[] arguments) throws Exception {
            try (SingleInstance instance = new SingleInstance(Path.of(arguments[0]))) {
                Outcome outcome = instance.enter(
                        Stream.of(arguments).skip(1).map(Path::of).toList(), LONG);
                System.out.println(outcome);
                if (outcome == Outcome.HOST) {
                    System.in.readAllBytes();
                }
            }
        }
    }

    @AfterEach
    void endOthers() {
        others.forEach(process -> process.destroyForcibly().onExit().join());
    }

    @Test
    void everyLaterStartHandsOverItsFilesByTheirFullNames() throws Exception {
        Files.writeString(folder.resolve("damaged.files"), "Fivefold files 1\nnot a URI");
        try (SingleInstance instance = new SingleInstance(folder)) {
            assertThat(instance.enter(List.of(), LONG)).isEqualTo(Outcome.HOST);
            Process withFiles = start("a b.json", "line\nbreak %.lib");
            Process without = start();

            assertThat(List.of(instance.receive(), instance.receive()))
                    .containsExactlyInAnyOrder(
                            List.of(),
                            List.of(
                                    folder.toRealPath().resolve("a b.json"),
                                    folder.toRealPath().resolve("line\nbreak %.lib")));
            assertThat(List.of(outcomeOf(withFiles), outcomeOf(without))).containsOnly(Outcome.HANDED_OVER);
        }
    }

    @Test
    void aWindowThatDoesNotAnswerIsGivenUpAndOneThatIsKilledIsSucceeded() throws Exception {
        Process host = start();
        assertThat(outcomeOf(host)).isEqualTo(Outcome.HOST);
        try (SingleInstance impatient = new SingleInstance(folder)) {
            assertThat(impatient.enter(List.of(), Duration.ZERO)).isEqualTo(Outcome.UNANSWERED);
        }
        Process heir = start("a.json");
        while (heir.isAlive() && folder.toFile().list().length == 1) {
            Thread.sleep(20);
        }

        host.destroyForcibly();

        assertThat(outcomeOf(heir)).isEqualTo(Outcome.HOST);
        assertThat(folder.toFile().list()).containsExactly("lock");
    }

    @Test
    void aFolderThatCannotBeMadeStopsNoStart() throws Exception {
        try (SingleInstance instance = new SingleInstance(Files.createFile(folder.resolve("file")))) {
            assertThat(instance.enter(List.of(), LONG)).isEqualTo(Outcome.UNUSABLE);
        }
    }

    @Test
    void eachDisplayHasAWindowOfItsOwn() throws Exception {
        Folders folders = new Folders(folder, folder);
        for (String display : List.of(":1", ":1.0", "localhost:10.0")) {
            try (SingleInstance instance = SingleInstance.of(folders, Map.of("DISPLAY", display))) {
                assertThat(instance.enter(List.of(), LONG)).isEqualTo(Outcome.HOST);
            }
        }

        assertThat(folder.resolve("windows").toFile().list()).hasSize(2);
    }

    private Process start(String... files) throws IOException {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        ProcessBuilder command = new ProcessBuilder(java, Start.class.getName(), folder.toString());
        command.command().addAll(List.of(files));
        command.environment().put("CLASSPATH", System.getProperty("java.class.path"));
        Process process = command.directory(folder.toFile()).start();
        others.add(process);
        return process;
    }

    private static Outcome outcomeOf(Process process) throws IOException {
        return Outcome.valueOf(process.inputReader().readLine());
    }
}

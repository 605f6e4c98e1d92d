package fivefold.product;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import fivefold.product.plugin.PluginJar;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The assembled product as a child process, with no display. */
class CommandsIT {
    private static final String WHITE_TO_MOVE = "\"toMove\":\"white\"";

    @TempDir
    Path folder;

    private Path product = Product.FOLDER;
    private Path home;

    @BeforeEach
    void chooseHome() {
        home = folder.resolve("home");
    }

    @Test
    void severalRunAtOnceFromANewHome() {
        List<CompletableFuture<Child>> running = IntStream.rangeClosed(5, 8)
                .mapToObj(size -> Child.start(fivefold("show", "--moves", "c3", "--size=" + size, "--json"), ""))
                .toList();

        for (int i = 0; i < running.size(); i++) {
            assertAnswers(running.get(i).join(), "\"size\":" + (5 + i));
        }
    }

    @Test
    void oddPathsWorkInTheCLocale() throws IOException {
        Path odd = Files.createDirectory(folder.resolve("五子棋, 100% + more"));
        assertThat(Child.run(new ProcessBuilder("cp", "-R", product.toString(), odd.toString()))
                        .status())
                .isZero();
        product = odd.resolve("fivefold");
        home = Files.createSymbolicLink(folder.resolve("家"), Files.createDirectory(odd.resolve("home")));
        Files.writeString(folder.resolve("棋 谱.json"), "{\"info\": {\"black\": \"黑方\"}, \"moves\": \"h8\"}");

        assertThat(Child.run(inCLocale(fivefold("convert", "棋 谱.json", "抄.json"))))
                .isEqualTo(new Child(0, "", ""));
        assertAnswers(Child.run(inCLocale(fivefold("info", "抄.json"))), "黑方");
    }

    @Test
    void aNameInAnotherEncodingThanTheLocalesIsFound() {
        ProcessBuilder command = fivefold();
        // "花月" in GBK, which no Java string can pass on.
        String script = """
                name=$(printf '\\273\\250\\324\\302') && mkdir "$name" && echo h8i9j10 >"$name/$name.txt" &&
                exec "$0" show "$name/$name.txt" --json""";
        command.command().addAll(0, List.of("sh", "-c", script));

        assertAnswers(Child.run(inCLocale(command)), WHITE_TO_MOVE);
    }

    @Test
    void aHomeThatCannotBeWrittenIsNoObstacle() throws IOException {
        home = Files.createFile(folder.resolve("file")).resolve("home");

        assertAnswers(Child.run(fivefold("show", "--moves", "h8", "--json")), WHITE_TO_MOVE);
    }

    @Test
    void aDamagedCacheIsRebuilt() throws IOException {
        assertAnswers(Child.run(fivefold("--version")), "Fivefold 0.");
        try (Stream<Path> tree = Files.walk(home.resolve("cache"))) {
            for (Path file : tree.filter(Files::isRegularFile).toList()) {
                Files.writeString(file, "damaged");
            }
        }

        assertAnswers(Child.run(fivefold("analyze", "--moves", "h8", "--depth", "2", "--json")), "\"pv\":[");
    }

    @Test
    void aPluginEngineIsFoundEvenIfItLinksToTheWindowAndItsNeighboursAreBroken() throws IOException {
        Path plugins = Files.createDirectories(home.resolve("plugins"));
        PluginJar.write(plugins.resolve("good.jar"), "org.eclipse.swt");
        PluginJar.write(plugins.resolve("needy.jar"), "no.such.library");
        Files.writeString(plugins.resolve("broken.jar"), "not a jar");

        Child child = Child.run(fivefold("analyze", "--moves", "a1", "--engine", "first", "--json"));

        assertThat(child.out()).contains("\"engine\":\"First point\"", "\"move\":\"a2\"");
        assertThat(child.err())
                .contains("broken.jar", "needy.jar", "no.such.library")
                .hasLineCount(2);
        assertThat(child.status()).isZero();
    }

    @Test
    void eachLineIsAnsweredAtOnceAndAClosedPipeEndsQuietly() throws Exception {
        Process process = fivefold("show", "--moves", "-", "--json").start();
        try (PrintStream positions = new PrintStream(process.getOutputStream(), true, UTF_8)) {
            try (BufferedReader answers = process.inputReader(UTF_8)) {
                positions.println("h8");
                assertThat(answers.readLine()).contains(WHITE_TO_MOVE);
            }
            positions.println("h8");
            assertThat(process.waitFor()).isZero();
        }
        assertThat(process.getErrorStream()).isEmpty();
    }

    @Test
    void aTypoIsAUsageErrorAndACommandOutranksAFileOfItsName() throws IOException {
        Files.createFile(folder.resolve("show"));

        assertFails(Child.run(fivefold("analyse")), 2, "\"analyse\" is neither a command nor a file");
        assertAnswers(Child.run(fivefold("show", "--moves", "h8", "--json")), WHITE_TO_MOVE);
    }

    @Test
    void filesAreForTheWindowWhichNeedsADisplay() throws IOException {
        Files.createFile(folder.resolve("game"));

        for (ProcessBuilder window : List.of(fivefold(), fivefold("game.json"), fivefold("game"))) {
            Child child = Child.run(window);
            assertFails(child, 1, "there is no display");
            assertThat(child.err()).hasLineCount(1);
        }
        assertFails(Child.run(fivefold("game.json", "--json")), 2, "--json needs a command");
    }

    private ProcessBuilder fivefold(String... arguments) {
        ProcessBuilder command = Product.command(folder, "", arguments);
        command.command().set(0, product.resolve("fivefold").toString());
        command.environment().put("FIVEFOLD_HOME", home.toString());
        command.environment().remove("DISPLAY");
        return command;
    }

    private static ProcessBuilder inCLocale(ProcessBuilder command) {
        command.environment().put("LC_ALL", "C");
        return command;
    }

    private static void assertAnswers(Child child, String answer) {
        assertThat(child.err()).isEmpty();
        assertThat(child.out()).contains(answer);
        assertThat(child.status()).isZero();
    }

    private static void assertFails(Child child, int status, String message) {
        assertThat(child.err()).contains(message);
        assertThat(child.out()).isEmpty();
        assertThat(child.status()).isEqualTo(status);
    }
}

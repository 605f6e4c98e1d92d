package fivefold.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import fivefold.engine.builtin.BuiltInEngine;
import fivefold.game.opening.Opening;
import fivefold.game.study.NodePath;
import fivefold.game.study.Study;
import fivefold.lan.classroom.SavedClass;
import fivefold.lan.host.HostOptions;
import fivefold.lan.host.RoomServer;
import fivefold.records.json.JsonPieces;
import fivefold.study.edit.Cursor;
import fivefold.study.edit.Snapshot;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** No command loses what a file held. */
@Timeout(180)
class BackupTest {
    private static final String WORK = """
            {"chapters": [
              {"rule": "renju", "title": "One", "moves": "a1"},
              {"rule": "renju", "title": "Two", "moves": ["h8", "h9", {"move": "i9", "comment": "my own idea"}, "a15", "b2"]}]}""";
    private static final String WIN = "{comment: 'Win', moves: 'f8 e9 g8 g10 h9 i9 h10 a1'}";

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            a.json | convert IN OUT
            a.json | convert OUT OUT --chapter 2
            a.json | convert OUT OUT --rule caro
            a.json | expand IN --plies 1 --nodes 200 --out OUT
            a.json | puzzles IN --out OUT
            a.json | solve IN --out OUT
            a.json | match fivefold fivefold --depth 1 --size 7 --games 4 --out OUT
            a.json | play --black casual --white casual --size 7 --save OUT
            a.json | review IN --time 5ms --out OUT
            a.html | review IN --time 5ms --out OUT
            a.html | lesson IN --out OUT
            a.svg  | diagram IN --out OUT
            """)
    void whatWasThereIsKeptOnceAndNamed(String name, String command) throws IOException {
        Path file = write(name, WORK);

        Run run = run(command, file);

        assertThat(run.status()).as(run.err()).isZero();
        assertThat(run.err()).containsOnlyOnce("is kept as " + name + ".bak");
        assertThat(folder.resolve(name + ".bak")).hasContent(WORK);
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("in.json", name, name + ".bak");
    }

    @ParameterizedTest
    @CsvSource({"solve IN", "match fivefold fivefold --depth 1 --size 7 --games 2", "review IN --time 5ms"})
    void jsonNamesTheBackup(String command) throws IOException {
        Path file = write("a.json", WORK);

        assertThat(run(command + " --json --out OUT", file).out()).contains("\"backups\":[\"" + file + ".bak\"]");
    }

    @Test
    void anEditedOpeningStudyIsKept() throws IOException {
        Path file = write(Opening.KAGETSU.fileName(), WORK);

        assertThat(Run.of("openings", "kagetsu", "--nodes", 1, "--out", folder).err())
                .contains(".bak");
        assertThat(Path.of(file + ".bak")).hasContent(WORK);
    }

    @Test
    void expandAddsToItsInputUnderAnyName() throws IOException {
        Path file = write("a.json", WORK);
        Path sameFile = Files.createSymbolicLink(folder.resolve("link.json"), file);

        Run run = Run.of(
                "expand", file, "--chapter=2", "--at=2", "--widths=2", "--plies=2", "--nodes=500", "--out", sameFile);

        assertThat(run.out()).startsWith("Added ");
        assertThat(file).content(UTF_8).contains("\"One\"", "my own idea", "variations", "analysis");
        assertThat(Run.of("show", file, "--chapter=2").out()).contains("move 5, b2");
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("a.json", "link.json");
    }

    @Test
    void typedNotesAreKeptWhenARecordIsConvertedOntoItself() throws IOException {
        String typed =
                "{\n// Coach: ask Ann about this line before Friday\n\"moves\": \"h8 i9 j10\" /* from the 1998 book */\n}";
        Path file = write("a.json", typed);

        assertThat(Run.of("convert", file, file).err()).contains("a.json.bak");
        assertThat(Run.of("convert", file, file).err()).isEmpty();
        assertThat(folder.resolve("a.json.bak")).hasContent(typed);
    }

    @Test
    void aResumedGameNeedsNoBackupUntilItLosesSomething() {
        Path file = folder.resolve("a.json");
        Run.fed("h8\nh9\n", "play", "--white", "human", "--save", file);

        assertThat(Run.fed("i9\ng7\nundo\nsave\n", "play", file, "--white=human", "--save", file)
                        .err())
                .isEmpty();
        assertThat(Run.fed("restart\na1\nrestart\nb1\n", "play", file, "--white=human", "--save", file)
                        .err())
                .containsOnlyOnce("is kept as");
        assertThat(Run.of("info", file + ".bak", "--json").out()).contains("\"mainLine\":\"h8h9i9\"");
    }

    @Test
    void savesByTypingKeepAnotherGameButNotThisOnesEarlierState() {
        Path file = folder.resolve("a.json");

        Run.fed(
                "h8\nh9\nsave FILE\nundo\nsave\nrestart\na1\nsave FILE\n".replace("FILE", file.toString()),
                "play",
                "--white",
                "human");

        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("a.json", "a.json.bak");
        assertThat(Run.of("info", file + ".bak", "--json").out()).contains("\"mainLine\":\"h8\"");
    }

    @Test
    void onAScreenTheBoardDoesNotWipeTheNewsOfABackup() throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        Console screen = new Console(
                new ByteArrayInputStream("h8\n".getBytes(UTF_8)),
                out,
                OutputStream.nullOutputStream(),
                true,
                Console.Kind.SCREEN);

        Run.on(screen, new BuiltInEngine(), "play", "--white=human", "--save", write("a.json", WORK));

        assertThat(out.toString(UTF_8)).contains("is kept as a.json.bak");
    }

    @Test
    void aPupilsFileGetsWhatIsShownAndThenWhatIsHandedOut() throws Exception {
        Study lesson = JsonPieces.readStudy(WORK.getBytes(UTF_8));
        Path file = folder.resolve("class.json");
        CompletableFuture<Run> pupil;
        try (RoomServer server = RoomServer.ofClass(
                new HostOptions(folder, "127.0.0.1", 0, "ABC", "Coach", false, warning -> {}),
                "WEB",
                new SavedClass(folder, 1, warning -> {}),
                new BuiltInEngine())) {
            server.classControl().show(new Snapshot(lesson, new Cursor(1, NodePath.of(0, 0, 0))));
            pupil = CompletableFuture.supplyAsync(
                    () -> Run.of("join", server.ownAddress(), "--code=ABC", "--save", file));
            assertThat(awaitText(file, "my own idea")).doesNotContain("a15", "One");

            server.classControl().handOut(lesson);
            awaitText(file, "a15");
        }

        assertThat(pupil.get().out()).contains("handed out");
        assertThat(JsonPieces.readStudy(Files.readAllBytes(file))).isEqualTo(lesson);
        assertThat(folder.resolve("class.json.bak")).doesNotExist();
    }

    private static String awaitText(Path file, String words) throws IOException, InterruptedException {
        while (!Files.exists(file) || !Files.readString(file).contains(words)) {
            Thread.sleep(20);
        }
        return Files.readString(file);
    }

    private Run run(String command, Path out) throws IOException {
        Path in = write("in.json", WIN);
        return Run.of(Arrays.stream(command.split(" "))
                .map(word -> word.equals("IN") ? in : word.equals("OUT") ? out : word)
                .toArray());
    }

    private Path write(String name, String content) throws IOException {
        return Files.writeString(folder.resolve(name), content);
    }
}

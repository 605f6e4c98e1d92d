package fivefold.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import fivefold.engine.builtin.BuiltInEngine;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReviewTest {
    /** Without the extra stone White is all but lost before a1, and the engine's depth would decide the losing move. */
    private static final String GAME = """
            {"setup": {"white": ["k8"], "turn": "black"},
             "moves": ["g7 g8 h8 h7 i9", {"move": "a1", "comment": "Oops"}, "j10 a2 k11 a3"]}""";

    @TempDir
    Path folder;

    @Test
    void gradesEveryMoveOfTheMainLine() throws IOException {
        Run run = review(write("game.json", GAME), "--json");

        assertThat(run.status()).isZero();
        assertThat(run.out())
                .hasLineCount(1)
                .contains("\"losingMove\":6", "\"reason\":\"three-ignored\"")
                .contains(
                        "{\"ply\":9,\"move\":\"k11\",\"side\":\"black\",\"grade\":\"best\",\"best\":\"k11\",\"loss\":0.0")
                .contains("{\"ply\":10,\"move\":\"a3\",\"side\":\"white\",\"grade\":null");
        assertThat(review(folder.resolve("game.json")).out())
                .contains("Leaves the open three g7–i9 unanswered.", "Accuracy");
    }

    @Test
    void aFolderGoesOnPastABadFileAndSkipsWhatIsDone() throws IOException {
        write("in/a.json", "{\"moves\": \"h8 h8\"}");
        Path good = write("in/round 2/b.json", GAME);
        write("in/notes.odt", "");
        Path out = folder.resolve("out");

        Run first = review(folder.resolve("in"), "--out", out, "--html", "--json");
        String result = Files.readString(out.resolve("round 2/b.json"));
        Run second = review(folder.resolve("in"), "--out", out, "--json");

        assertThat(first.status()).isEqualTo(1);
        assertThat(first.err())
                .contains("a.json, line 1: move 2: h8 is already taken")
                .doesNotContain("notes.odt");
        assertThat(first.out()).hasLineCount(2).contains("\"error\"", "\"skipped\":false");
        assertThat(result).contains("Oops", "\"review\"", "\"suggested\"");
        assertThat(out.resolve("round 2/b.html")).content(UTF_8).contains("Leaves the open three");
        assertThat(second.out()).isEqualTo(first.out().replace("\"skipped\":false", "\"skipped\":true"));
        assertThat(out.resolve("round 2/b.json")).content(UTF_8).isEqualTo(result);
        assertThat(good).hasContent(GAME);
    }

    @Test
    void neverWritesOverAnInput() throws IOException {
        Path game = write("game.json", GAME);
        Path link = Files.createSymbolicLink(folder.resolve(".link.json"), game);

        assertThat(review(game, "--out", link).status()).isEqualTo(2);
        assertThat(review(folder, "--out", folder).status()).isZero();
        assertThat(review(folder, "--out", folder).err()).contains("reviewed already");
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder(".link.json", "game.json", "game.review.json");
        assertThat(game).hasContent(GAME);
    }

    @Test
    void filesOfOneNameGetAResultEachAndAnotherGameIsKept() throws IOException {
        Path other = write("out/game.json", "{\"moves\": \"a1\"}");

        Run run = review(
                write("x/game.json", GAME), write("y/game.json", "{\"moves\": \"h8\"}"), "--out", other.getParent());

        assertThat(run.err()).contains("kept as game.json.bak");
        assertThat(other.getParent().toFile().list())
                .containsExactlyInAnyOrder("game.json", "game-2.json", "game.json.bak");
    }

    @Test
    void aTerminalGetsAProgressBar() throws IOException {
        Run run = Run.withEngine(new BuiltInEngine(), true, "review", write("game.json", GAME), "--time", "5ms");

        assertThat(run.err()).contains("[####################] 100%  1/1  game.json");
    }

    @Test
    void aDiagramTakesItsFormatFromItsName() throws IOException {
        Path game = write("game.json", GAME);
        Path svg = folder.resolve("d.SVG");

        assertThat(Run.of("diagram", game, "--from", 4, "--at", 5, "--no-coordinates", "--out", svg)
                        .status())
                .isZero();
        assertThat(svg).content(UTF_8).contains(">4</text>", ">5</text>").doesNotContain(">3</text>", ">6</text>");
        assertThat(Run.of("diagram", game, "--out", folder.resolve("d.gif")).status())
                .isEqualTo(2);
        assertThat(Run.of("diagram", game, "--out", folder.resolve("no/d.png")).err())
                .contains("d.png", "no");
    }

    private static Run review(Object... arguments) {
        return Run.of(Stream.concat(Stream.of("review", "--time", "10ms", "--threads", 1), Stream.of(arguments))
                .toArray());
    }

    private Path write(String name, String content) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        return Files.writeString(folder.resolve(name), content);
    }
}

package fivefold.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ProveTest {
    /** Black wins with a double three on h8. */
    private static final String DOUBLE_THREE = "f8e9g8g10h9i9h10a1";

    @TempDir
    private Path folder;

    @Test
    void aProofIsWrittenBehindItsMovesAndPassesFromThere() {
        Path file = folder.resolve("proof.json");

        assertThat(run("prove", "--moves", DOUBLE_THREE, "--out", file, "--json")
                        .out())
                .contains("\"status\":\"win\"", "\"winRate\":1.0")
                .containsPattern("\"proofMoves\":[1-9]");
        assertThat(run("verify", file, "--for", "black", "--at", 8, "--json").out())
                .contains("\"status\":\"proven\"", "\"holes\":[]");
        assertThat(run("verify", file, "--for", "white", "--at", 8, "--json").out())
                .contains("\"status\":\"refuted\"");
    }

    @Test
    void eachLineGetsAnAnswerForItsSideToMove() {
        assertThat(Run.fed(
                                DOUBLE_THREE + "h8\nh8a1h9a2h10a3h11a4h12\n",
                                "prove",
                                "--moves",
                                "-",
                                "--json",
                                "--store",
                                folder.resolve("store"))
                        .out()
                        .lines())
                .satisfiesExactly(
                        loss -> assertThat(loss).contains("\"status\":\"loss\"", "\"winRate\":0.0"),
                        over -> assertThat(over).contains("\"error\":\"the game is over"));
    }

    @Test
    void aLimitGivesUnknownAndWritesNothing() {
        Path file = folder.resolve("proof.json");

        assertThat(run("prove", "--moves", "h8i9f6", "--rule", "renju", "--time", "200ms", "--out", file, "--json")
                        .out())
                .contains("\"status\":\"unknown\"", "\"proofMoves\":0");
        assertThat(file).doesNotExist();
    }

    @Test
    void holesAreAResultWhichCompletingFillsAndPruningCutsAway() throws IOException {
        Path library = folder.resolve("library.json");
        Path mended = folder.resolve("mended.json");
        Files.writeString(
                library,
                "{\"version\":1,\"rule\":\"freestyle\",\"moves\":[\"h8\",\"b2\",\"h9\",\"c2\",\"h10\",\"d2\",\"o15\"]}");

        Run holes = run("verify", library, "--for", "black", "--at", 6, "--json");
        Run done = run("verify", library, "--for", "black", "--at", 6, "--complete", "--prune", "--out", mended);

        assertThat(holes.status()).isZero();
        assertThat(holes.out()).contains("\"status\":\"holes\"", "\"d2\",\"o15\"],\"kind\":\"losing-move\"");
        assertThat(done.out()).startsWith("Proven: Black wins, in 3 moves at most.");
        assertThat(mended).content().doesNotContain("o15");
    }

    @Test
    void badUseIsExplained() throws IOException {
        Path text =
                Files.writeString(folder.resolve("notes.txt"), "Not a database, but long enough to be taken for one.");

        assertThat(run("verify", "any.json").err()).contains("--for");
        assertThat(run("verify", "any.json", "--for", "red").err()).contains("black", "white");
        assertThat(run("verify", "any.json", "--for", "black", "--prune").status())
                .isEqualTo(2);
        assertThat(Run.of("prove", "--moves", DOUBLE_THREE, "--store", text).err())
                .contains("notes.txt", "left as it is");
    }

    private Run run(Object... arguments) {
        return Run.of(Stream.concat(Stream.of(arguments), Stream.of("--store", folder.resolve("proofs.sqlite")))
                .toArray());
    }
}

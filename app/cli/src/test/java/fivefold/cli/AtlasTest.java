package fivefold.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AtlasTest {
    private static final Path SHIPPED = Path.of("../../samples/atlas.sqlite");

    @TempDir
    private Path folder;

    @Test
    void aPositionHasOneAnswerInEveryOpeningThatLeadsToItAndNoneOutside() {
        List<String> answers = Run.fed(
                        "h8i9f6h9\nh8h9j6g9\na1\n", "atlas", "--moves", "-", "--json", "--store", SHIPPED)
                .out()
                .lines()
                .map(answer -> answer.replaceAll("\"move\":\"\\w+\"", ""))
                .toList();

        assertThat(answers.get(0))
                .containsPattern("\"blackWinRate\":0\\.\\d+,\"offers\":null,\"moves\":\\[\\{")
                .isEqualTo(answers.get(1));
        assertThat(answers.get(2)).contains("\"verdict\":null,\"proven\":false", "\"moves\":[]");
    }

    @Test
    void anOpeningStandsBesideTheorysVerdictAndOpensAsAStudy() {
        Path study = folder.resolve("kagetsu.json");

        assertThat(shipped("--moves", "h8h9i9", "--offers", 2, "--out", study).out())
                .contains("Black offers 2 fifth moves", "take Black", "Theory’s verdict with two offers: Black wins.");
        assertThat(Run.of("show", study, "--at", 5, "--json").out()).contains("renju", "Kagetsu");
    }

    @Test
    void theDeclaredNumberOfFifthMovesIsRecommended() {
        String answer = shipped("--moves", "h8h9j10i9", "--opening", "soosyrv", "--offers", 5, "--json")
                .out();

        assertThat(answer).contains("\"offers\":5");
        assertThat(answer.split("\"recommended\":true", -1)).hasSize(5 + 1);
    }

    @Test
    void theSwap2OpeningsAreListedAndEachCanBeAskedAbout() {
        Path study = folder.resolve("swap2.json");
        List<String> rows =
                shipped("--opening", "swap2", "--out", study).out().lines().toList();
        String stones = rows.get(1).split(" {2,}", -1)[0];

        assertThat(rows).hasSizeGreaterThan(100);
        assertThat(shipped("--opening", "swap2", "--moves", stones).out()).contains("Either colour will do");
        assertThat(Run.of("atlas", study, "--chapter", 100, "--at", 0, "--store", SHIPPED, "--json")
                        .out())
                .contains("\"verdict\":\"even\"");
    }

    @Test
    void aNamedAtlasGrowsFromNothingAndOnlyInTheOpeningsAskedFor() {
        Path store = folder.resolve("own.sqlite");
        Run grown;
        do {
            grown = Run.of("grow-atlas", "D13", "--store", store, "--time", "300ms", "--nodes", 50, "--json");
            assertThat(grown.status()).isZero();
        } while (grown.out().contains("\"fourthMoves\":0"));

        assertThat(grown.out()).contains("\"fourthMoves\":222");
        assertThat(Run.of("atlas", "--moves", "h8h9j6", "--store", store).out()).contains("the atlas estimates");
        assertThat(Run.of("atlas", "--moves", "h8h9i9", "--store", store).out()).contains("not in the atlas");
    }

    @Test
    void badUseIsExplained() throws IOException {
        Path text =
                Files.writeString(folder.resolve("notes.txt"), "Not a database, but long enough to be taken for one.");

        assertThat(Run.of("grow-atlas", "--store", text).err()).contains("notes.txt", "left as it is");
        assertThat(Run.of("atlas", "--moves", "h8", "--store", folder.resolve("none"))
                        .err())
                .contains("none", "no such file");
        assertThat(shipped("--moves", "h8h9j6", "--offers", 13).err()).contains("12 at most");
        assertThat(shipped("--moves", "h8h9j6", "--opening", "rif", "--offers", 3)
                        .err())
                .contains("nobody declares");
        assertThat(shipped("--moves", "h8h9j6", "--opening", "pro").err()).contains("pro", "taraguchi-10", "swap2");
        assertThat(Run.of("grow-atlas", "D4", "--swap2", 3).err()).contains("--swap2", "NAME");
    }

    private static Run shipped(Object... arguments) {
        return Run.of(Stream.concat(Stream.of("atlas", "--store", SHIPPED), Stream.of(arguments))
                .toArray());
    }
}

package fivefold.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SolveTest {
    private static final String DOUBLE_THREE = "black=f8g8h9h10 white=e9g10i9a1 turn=black";

    @Test
    void eachLineGetsAStatusAndAWinItsLine() {
        Run run = Run.fed("h8a1h9a2h10b5\nh8h8\n" + DOUBLE_THREE + "\n", "solve", "--moves", "-", "--vcf", "--json");

        assertThat(run.out().lines().toList())
                .satisfiesExactly(
                        win -> assertThat(win)
                                .containsPattern("\"status\":\"win\".*\"line\":\\[\"h7\",\"h\\d+\",\"h\\d+\"]"),
                        bad -> assertThat(bad).contains("\"error\""),
                        none -> assertThat(none).contains("\"status\":\"none\"", "\"line\":[]"));
        assertThat(run.status()).isEqualTo(1);
    }

    @Test
    void aLimitGivesUnknown() {
        assertThat(Run.of("solve", "--moves", "h8a1h9a15j8o1", "--nodes", 2).out())
                .contains("Unknown");
    }

    @Test
    void theProofCanBeSavedAsVariations(@TempDir Path folder) {
        Path file = folder.resolve("proof.json");

        assertThat(Run.of("solve", "--moves", DOUBLE_THREE, "--out", file).out())
                .contains("Black wins by continuous threats: h8 ");
        assertThat(Run.of("show", file, "--json").out()).contains("\"result\":\"black\"");
    }

    @Test
    void twoKindsAreAUsageError() {
        assertThat(Run.of("solve", "--moves", "h8", "--vcf", "--vct").status()).isEqualTo(2);
    }
}

package fivefold.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BaselineTest {
    private static final String TYPE = "p.A: public interface";
    private static final String OLD = "p.A: public abstract void old()";
    private static final String OPTIONAL = "p.A: public void optional()";
    private static final String REQUIRED = "p.A: public abstract void required()";

    private Baseline baseline;

    @BeforeEach
    void writeBaseline(@TempDir Path folder) throws IOException {
        baseline = new Baseline(Files.write(folder.resolve("api.txt"), List.of(TYPE, OLD)));
    }

    @Test
    void everyBreakIsNamedAndNoRefreshIsOffered() {
        assertThatThrownBy(() -> baseline.check(List.of(TYPE, REQUIRED)))
                .hasMessageContainingAll("would break", OLD, REQUIRED)
                .hasMessageNotContaining("-Dapi.update");
    }

    @Test
    void anAdditionFailsUntilTheFileIsRefreshed() throws IOException {
        List<String> grown = List.of(TYPE, OLD, OPTIONAL);
        assertThatThrownBy(() -> baseline.check(grown))
                .hasMessageContainingAll(OPTIONAL, "-Dapi.update")
                .hasMessageNotContaining("would break");

        baseline.refresh(grown);

        baseline.check(grown);
        assertThat(Files.readAllLines(baseline.file())).isEqualTo(grown);
    }

    @Test
    void aRefreshNeitherDropsALineNorAcceptsANewDuty() throws IOException {
        assertThatThrownBy(() -> baseline.refresh(List.of(TYPE, OPTIONAL))).hasMessageContaining(OLD);
        assertThatThrownBy(() -> baseline.refresh(List.of(TYPE, OLD, REQUIRED))).hasMessageContaining(REQUIRED);
        assertThat(Files.readAllLines(baseline.file())).containsExactly(TYPE, OLD);
    }
}

package fivefold.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FileArgumentsTest {
    @TempDir
    private Path folder;

    @Test
    void wildcardsAreExpandedInAnyCaseAmongOptions() throws IOException {
        List<String> names = List.of("a (1).json", "B (2).JSON", ".c (3).json", "d.json", "ee.json");
        for (int game = 0; game < names.size(); game++) {
            Files.writeString(folder.resolve(names.get(game)), "{\"moves\": \"h8 a" + (game + 1) + "\"}");
        }
        Run run = Run.of(
                "db",
                "import",
                folder + "/* (?).json",
                "--json",
                folder + "/?.json",
                "--db",
                folder.resolve("g.sqlite"));
        assertThat(run.out()).startsWith("{\"added\":3,\"duplicates\":0,\"faults\":[]");
    }

    @Test
    void aPatternThatMatchesNothingIsNamed() {
        Run run = Run.of("review", folder + "/*.lib");
        assertThat(run.status()).isNotZero();
        assertThat(run.err()).contains("*.lib");
    }

    @ParameterizedTest
    @ValueSource(strings = {"info", "review"})
    void aNameThatTheSystemForbidsIsRefusedInPlainWords(String command) {
        Run run = Run.of(command, "a\0b.json");
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains("cannot be the name of a file").doesNotContain("Exception");
    }
}

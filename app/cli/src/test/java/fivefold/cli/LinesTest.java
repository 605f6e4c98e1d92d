package fivefold.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import fivefold.engine.builtin.BuiltInEngine;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.List;
import org.junit.jupiter.api.Test;

/** {@code --moves -}: a position a line. */
class LinesTest {
    @Test
    void aBadLineGivesAnErrorAndTheRestGoOn() {
        Run run = Run.fed("\uFEFFh8\r\nh8 \"\n\nh8i9j10", "show", "--moves", "-", "--json");

        List<String> lines = run.out().lines().toList();
        assertThat(lines).hasSize(4);
        assertThat(lines.get(0)).contains("\"ply\":1");
        assertThat(lines.get(1)).startsWith("{\"error\":\"move 2: \\\"").endsWith(",\"line\":2}");
        assertThat(lines.get(2)).contains("\"ply\":0");
        assertThat(lines.get(3)).contains("\"ply\":3");
        assertThat(run.status()).isEqualTo(1);
        assertThat(run.err()).isEmpty();
    }

    @Test
    void withoutJsonABadLineIsNamedOnStandardError() {
        Run run = Run.fed("h8h8\nh8\n", "show", "--moves", "-");

        assertThat(run.err()).isEqualTo("fivefold: line 1: move 2: h8 is already taken\n");
        assertThat(run.out()).containsOnlyOnce("White to move");
        assertThat(run.status()).isEqualTo(1);
    }

    @Test
    void noLinesAreNoFault() {
        assertThat(Run.fed("", "analyze", "--moves", "-", "--json")).isEqualTo(new Run(0, "", ""));
    }

    @Test
    void outputThatCannotBeWrittenIsAFailure() {
        OutputStream full = new OutputStream() {
            @Override
            public void write(int value) throws IOException {
                throw new IOException("No space left on device");
            }
        };
        InputStream in = new ByteArrayInputStream("h8\nh8\n".getBytes(UTF_8));
        ByteArrayOutputStream err = new ByteArrayOutputStream();

        int status = Run.on(new Console(in, full, err, false), new BuiltInEngine(), "show", "--moves", "-");

        assertThat(status).isEqualTo(1);
        assertThat(err.toString(UTF_8))
                .isEqualTo("fivefold: standard output cannot be written: No space left on device\n");
    }
}

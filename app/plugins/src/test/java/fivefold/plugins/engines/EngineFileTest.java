package fivefold.plugins.engines;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import fivefold.records.RecordException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EngineFileTest {
    @TempDir
    Path home;

    @Test
    void whatIsWrittenIsReadAgain() throws RecordException {
        EngineFile file = new EngineFile(home.resolve("new"));
        assertThat(file.read()).isEmpty();
        List<Registration> engines = List.of(
                new Registration("五子", "'/a b/pbrain' \"x\"", Registration.parseOptions("INFO b 1\n\n a = x y")),
                new Registration("Far", "ssh host prog", Map.of()));
        file.write(engines);

        assertThat(file.read()).isEqualTo(engines);
        assertThat(file.read().get(0).optionsAsText()).isEqualTo("b 1\na x y");
    }

    @Test
    void aTypedFileMayHaveCommentsNumbersAndUnknownFields() throws Exception {
        Files.writeString(home.resolve("engines.json"), """
                \uFEFF// mine
                {"engines": [{"x": [1], "name": "R", "command": "r", "options": {"hash_size": 64, "pondering": true},}]}""");

        assertThat(new EngineFile(home).read())
                .containsExactly(new Registration("R", "r", Map.of("hash_size", "64", "pondering", "1")));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {"version": 2}                                                         | needs a later Fivefold
            {"engines": [{"name": "R"}]}                                           | line 1: R needs a command line
            {"engines": [                                                          | not valid JSON
            {"engines": 3}                                                         | [ was expected
            {"engines": [{"name":"a","command":"a"},{"name":"A","command":"a"}]}   | already an engine called A
            {"engines": [{"name":"a","command":"a","options":{"k":"1\\nEND"}}]}    | on one line
            """)
    void aBadFileIsNamedAndNeverOverwritten(String text, String cause) throws IOException {
        Path path = Files.writeString(home.resolve("engines.json"), text);

        assertThatThrownBy(() -> new EngineFile(home).write(List.of())).hasMessageContainingAll("engines.json", cause);
        assertThat(path).hasContent(text);
    }
}

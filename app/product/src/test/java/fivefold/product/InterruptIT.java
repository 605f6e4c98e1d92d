package fivefold.product;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A long command that is told to end keeps what it has finished. */
@Timeout(value = 180, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class InterruptIT {
    private static final String GAME = "{\"moves\": \"f8 e9 g8 g10 h9 i9 h10 a1 a3 a5 c1\"}";

    @TempDir
    private Path folder;

    /** Each is ended once its progress shows that there is something to keep. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            expand --moves h8h9i9 --widths 9,9,9 --plies 20 --nodes 2000  | out.json:
            match fivefold fivefold --depth 1 --games 100000 --size 7     | 4 games
            review game.json --time 2s --threads 1                        | [#
            """)
    void whatIsFinishedIsSavedAndTheOldFileIsKept(String command, String sign) throws Exception {
        Files.writeString(folder.resolve("game.json"), GAME);
        Path out = Files.writeString(folder.resolve("out.json"), "earlier work");
        Process process = Product.command(folder, "-Dfivefold.terminal=true", (command + " --out out.json").split(" "))
                .start();
        try {
            assertThat(process.errorReader(UTF_8).lines().anyMatch(line -> line.contains(sign)))
                    .isTrue();
            // Java ends on this signal as on Ctrl+C, which a test that runs in the background cannot be sent.
            process.toHandle().destroy();

            assertThat(process.errorReader(UTF_8).lines()).anyMatch(line -> line.contains("is saved in out.json"));
            assertThat(out).content(UTF_8).contains("\"moves\"");
            assertThat(folder.resolve("out.json.bak")).hasContent("earlier work");
        } finally {
            process.destroyForcibly().waitFor();
        }
    }
}

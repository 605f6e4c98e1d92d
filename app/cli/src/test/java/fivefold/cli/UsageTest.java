package fivefold.cli;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class UsageTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            analyse                               | neither a command nor a file; the commands are show, analyze
            --json                                | there is no option --json
            show                                  | a position is missing
            show game.json --moves h8             | not both
            show game.json other.json             | "other.json" is one argument too many
            show game.json --size 9               | a file has its own size
            show --moves h8 --chapter 1           | --chapter goes with a file
            show --moves h8 --size 23             | from 5 to 22
            show --moves h8 --at -1               | from 0 up
            show --moves h8 --rule gomoku         | freestyle, standard, renju, caro
            analyze --moves h8 --time 0s          | not a time
            analyze --moves h8 --time -1s         | not a time
            analyze --moves h8 --time 500         | not a time
            analyze --moves h8 --time 999999999h  | not a time
            analyze --moves h8 --depth 0          | from 1 up
            analyze --moves h8 --depth 9999999999 | from 1 to 2,147,483,647
            analyze --moves h8 --nodes 1e6        | from 1 up
            analyze --moves h8 --lines 0          | from 1 up
            analyze --moves h8 --threads 100000   | from 1 to 256
            analyze --moves h8 --engine other     | the engines are casual, fivefold
            info                                  | FILE
            convert game.json                     | OUT
            """)
    void misuseIsExplained(String commandLine, String explanation) {
        Run run = Run.of((Object[]) commandLine.split(" "));

        assertThat(run.err()).contains(explanation).endsWith(" --help\".\n");
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.out()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"show", "analyze", "info", "convert"})
    void helpListsTheCommandAndDescribesEachOption(String command) {
        Run help = Run.of(command, "--help");

        assertThat(Run.of("--help").out()).containsPattern("\n  " + command + " +[A-Z]");
        assertThat(help.out()).startsWith("Usage: fivefold " + command).doesNotContainPattern("(?m)^ +\\S+ *$(?<!\\.)");
        assertThat(help.status()).isZero();
    }

    @Test
    void tellsItsVersion() {
        assertThat(Run.of("--version")).isEqualTo(new Run(0, "Fivefold 1.2.3\n", ""));
    }
}

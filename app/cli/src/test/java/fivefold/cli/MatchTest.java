package fivefold.cli;

import static org.assertj.core.api.Assertions.assertThat;

import fivefold.game.Rule;
import fivefold.game.notation.Notation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MatchTest {
    @TempDir
    Path folder;

    @Test
    void equalEnginesShareEveryPairAndTheGamesAreSaved() throws IOException {
        Path table = Files.writeString(
                folder.resolve("o.tsv"),
                "\uFEFFrule\tmoves\r\nfreestyle\te5e6\r\nrenju\te5\r\n\r\nfreestyle\td4f6f5\r\n");
        Path out = folder.resolve("games.json");
        Run run = Run.of(
                "match",
                "fivefold",
                "fivefold",
                "--depth=1",
                "--size=9",
                "--openings",
                table,
                "--concurrency=2",
                "--out",
                out,
                "--json");

        assertThat(run.out())
                .startsWith("{\"games\":4,")
                .contains("\"score\":0.5,\"elo\":0.0,", "\"pairs\":[0,0,2,0,0]");
        assertThat(Run.of("info", out, "--json").out()).contains("\"games\":4,", "\"mainLine\":\"e5e6");
    }

    @Test
    void aRegisteredEngineThatCrashesForfeitsUntilTheTestDecides() throws IOException {
        Path script = Files.writeString(folder.resolve("bad.sh"), """
                while read -r line; do case $line in START*|RESTART) echo OK;; DONE) echo 0,0;; TURN*) exit 9;; esac; done""");
        Files.writeString(
                Files.createDirectories(Run.HOME).resolve("engines.json"),
                "{\"engines\": [{\"name\": \"Bad\", \"command\": \"sh '" + script + "'\"}]}");
        Path record = Files.writeString(folder.resolve("o.json"), "{\"moves\": \"h8 i9 j10 k11\"}");
        try {
            Run run = Run.of(
                    "match",
                    "bad",
                    "fivefold",
                    "--time=1s,10ms",
                    "--margin=1m",
                    "--openings",
                    record,
                    "--plies=2",
                    "--games=100",
                    "--sprt=0,200");

            assertThat(run.out())
                    .contains("Bad against Fivefold: 6 games, +0 -6 =0", "the lower is accepted", "crash 6");
            assertThat(run.err())
                    .contains("they are repeated", "game 1 is forfeited: Bad ended unexpectedly, with exit status 9");
        } finally {
            Files.delete(Run.HOME.resolve("engines.json"));
        }
    }

    @Test
    void aTableMayComeFromASpreadsheet() throws Exception {
        Path table = Files.writeString(
                folder.resolve("o.csv"), "My openings\n\n,\"Moves\",Rule\n1,\"h8,i9\",renju\n,,\n,h8,freestyle\n");

        assertThat(new OpeningFile(table, 9).read(null, Rule.RENJU, null))
                .map(opening -> Notation.spaced(opening.moves()))
                .containsExactly("h8 i9");
    }

    @Test
    void whatCannotBePlayedIsRefusedBeforeAnyGame() throws IOException {
        Path table = Files.writeString(folder.resolve("o.tsv"), "moves\nh8\nh8h8\n");

        assertThat(Run.of("match", "fivefold", "fivefold", "--openings", table).err())
                .contains("o.tsv: line 3: move 2");
        assertThat(Run.of("match", "fivefold", "fivefold", "--threads=1,2,3").status())
                .isEqualTo(2);
        assertThat(Run.of("match", "/no/such", "fivefold", "--games=2"))
                .satisfies(run -> assertThat(run.err()).contains("there is no program /no/such"))
                .extracting(Run::status, Run::out)
                .containsExactly(1, "");
    }
}

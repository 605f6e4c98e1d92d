package fivefold.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import fivefold.engine.builtin.BuiltInEngine;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(120)
class PlayTest {
    @TempDir
    private Path folder;

    @Test
    void twoPeoplePlayInBothNotationsPastBadLinesToAFive() {
        Run run = Run.fed(
                "H8\n8 9\nzz\nh8\n0 3\n\n9,8\ni9\nj8\nj9\nk8\nundo\nk8\nk9\nl8\nl9\n", "play", "--white", "human");
        assertThat(run.status()).isZero();
        assertThat(run.out()).doesNotContain("\u001b").endsWith("Black wins with h8–l8. The winner is Player 1.\n");
        assertThat(run.err().lines()).hasSize(4);
        assertThat(run.err()).contains("type help", "h8 is already taken", "from 1 to 15", "the game is over");
    }

    @Test
    void aScriptWaitsForTheComputerAndASavedGameResumesWithIt() throws IOException {
        Path file = folder.resolve("my game.json");
        Run first = Run.fed(
                "h8\na1\nundo\nsave \"" + file + "\"\nquit\nh9\n", "play", "--white", "casual", "--clock", "5m+3s");
        assertThat(first.err()).isEmpty();
        assertThat(Files.readString(file))
                .contains("\"players\": [\"human\", \"casual\"]", "\"clock\": \"5m+3s\"", "\"moveMs\": [");

        Run second = Run.fed("load " + file + "\na1\nresign\nsave\n", "play", "--white", "human");
        assertThat(second.out()).contains("move 4,", "White wins by resignation. The winner is Casual.");
        assertThat(Run.of("info", file, "--json").out()).contains("\"nodes\":4");
    }

    @Test
    void aRecordStartsNoProgramThatItNames() throws IOException {
        Path marker = folder.resolve("started");
        Path file = Files.writeString(
                folder.resolve("game.json"),
                "{\"info\": {\"play\": {\"players\": [\"human\", \"/usr/bin/touch " + marker
                        + "\"]}}, \"moves\": \"h8\"}");
        Run run = Run.of("play", file, "--white", "casual");
        assertThat(run.status()).isEqualTo(1);
        assertThat(run.err()).contains("game.json", "not installed");
        assertThat(marker).doesNotExist();
    }

    @Test
    void aForbiddenPointHasToBeTypedTwice() {
        Run run = Run.fed(
                "h8\nh8\n", "play", "--rule", "renju", "--white", "human", "--moves", "f8 a1 g8 a3 h9 a5 h10 a7");
        assertThat(run.err().lines()).singleElement().asString().contains("double three", "again");
        assertThat(run.out()).contains("White wins: h8 is forbidden");
    }

    @Test
    void anOpeningRuleSaysWhatToType() {
        Run run = Run.fed("h8\nh9\nj10\nswap\nhint\n", "play", "--white", "human", "--opening", "Swap2");
        assertThat(run.out())
                .contains(
                        "Type one of: black, white, add-two.",
                        "Player 2 takes Black.",
                        "White to move: Player 1.",
                        "Hint: ");
    }

    @Test
    void twoEnginesPlayToTheEndWithoutInput() {
        Run run = Run.of(
                "play",
                "--black",
                "casual",
                "--white",
                "casual",
                "--size",
                9,
                "--save",
                folder.resolve("watched.json"));
        assertThat(run.status()).isZero();
        assertThat(folder.resolve("watched.json")).content(UTF_8).contains("\"result\"");
    }

    @Test
    void termsThatDoNotFitAreBadUsage() {
        assertThat(Run.of("play", "--opening", "rif", "--size", 7, "--white", "human")
                        .status())
                .isEqualTo(2);
        assertThat(Run.of("play", "--clock", "soon").err()).contains("5m+3s");
        assertThat(Run.of("play", "--white", "nobody").status()).isEqualTo(2);
    }

    @Test
    void onAScreenTheBoardIsDrawnInPlaceAndNamesStayText() throws IOException {
        Path file = Files.writeString(
                folder.resolve("game.json"),
                "{\"info\": {\"black\": \"\\u001b]0;x\", \"play\": {\"players\": [\"human\", \"human\"]}}, \"moves\": \"h8\"}");
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        Console screen =
                new Console(new ByteArrayInputStream("h8\n".getBytes(UTF_8)), out, out, true, Console.Kind.SCREEN);
        assertThat(Run.on(screen, new BuiltInEngine(), "play", file, "--white", "human"))
                .isZero();
        assertThat(out.toString(UTF_8))
                .contains("\u001b[H\u001b[J", "m(X)", "Not done: h8 is already taken")
                .doesNotContain("\u001b]");
    }
}

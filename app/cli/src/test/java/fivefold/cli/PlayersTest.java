package fivefold.cli;

import static org.assertj.core.api.Assertions.assertThat;

import fivefold.database.games.GameDatabase;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PlayersTest {
    @TempDir
    private Path folder;

    @BeforeEach
    void fill() throws IOException {
        Path games = Files.createDirectory(folder.resolve("games"));
        Files.writeString(games.resolve("a.json"), """
                {"info": {"black": "Ann Lee", "white": "Bo", "date": "2021", "result": "white"},
                 "moves": "h8 g7 i8 h6 c3 g8 c12 f8 m3 i5 m13 e9"}""");
        Files.writeString(games.resolve("b.json"), """
                {"info": {"black": "Bo", "white": "Ann Lee", "date": "2022", "result": "white"}, "moves": "h7 g6 i7"}""");
        Files.writeString(games.resolve("c.json"), """
                {"info": {"black": "Bo", "white": "Anna", "date": "2023", "result": "draw"}, "moves": "c3 d4"}""");
        assertThat(db("import", games).status()).isZero();
    }

    @Test
    void aProfileIsOfAWholeNameAndFollowsTheFilter() {
        assertThat(db("player", "lee ann", "--json").out())
                .contains("\"games\":2,\"wins\":1,\"draws\":0,\"losses\":1,\"score\":0.5")
                .containsPattern(
                        "\"openings\":\\[\\{\"moves\":\\[\"h7\",\"g6\",\"i7\"][^}]*\"games\":2[^}]*\"score\":0.5[^}]*}]");
        assertThat(db("player", "Ann Lee", "--colour", "white").out()).startsWith("Ann Lee: 1 game, 1 won");
        assertThat(db("search", "--moves", "", "--player", "Bo", "--result", "win")
                        .out())
                .startsWith("1 game reached");
        Run part = db("player", "ann");
        assertThat(part.status()).isEqualTo(1);
        assertThat(part.err()).contains("Ann Lee, Anna");
        assertThat(db("player").status()).isEqualTo(2);
    }

    @Test
    void myGamesAreListedInOrderAndWrittenWhole() {
        assertThat(db("list", "--mine").err()).contains("db me NAME");
        assertThat(db("me", "Anna", "Ann Lee", "Bo").out()).contains("3 games");
        assertThat(db("me", "bo", "--remove", "--json").out()).startsWith("{\"names\":[\"Anna\",\"Ann Lee\"]");
        assertThat(db("list", "--mine", "--sort", "length", "--limit", 2).out())
                .containsSubsequence("2021", "12", "Freestyle", "2022", "The first 2 of 3");
        Path out = folder.resolve("mine.json");
        assertThat(db("list", "--mine", "--dates", "2022..", "--out", out).out())
                .startsWith("Wrote 2 games");
        assertThat(out).content().containsSubsequence("Anna", "Ann Lee");
        assertThat(db("list", "--dates", "1999", "--out", out).err()).contains("nothing to export");
    }

    @Test
    void aReviewOfAPlayersGamesIsStoredAndNotMadeTwice() {
        Run first = db("review", "Ann Lee", "--time", "5ms");
        assertThat(first.err()).contains("reviewed 2 games");
        assertThat(first.out()).contains("Reviewed: 2 of 2 games.", "All faults", "After h7 g6 i7");
        assertThat(db("review", "Ann Lee", "--time", "5ms").err()).contains("no game needed");
        assertThat(db("player", "Bo", "--json").out()).contains("\"games\":3", "\"reviewed\":2");
        assertThat(db("review", "--time", "5ms", "--json").out()).startsWith("{\"games\":3,\"added\":1}");
    }

    @Test
    void aGameInTheTerminalIsStoredWithItsLastEndingAndLoadingAFinishedOneChangesNothing() throws IOException {
        Files.deleteIfExists(GameDatabase.usualFile(Run.HOME));
        Path saved = folder.resolve("saved.json");
        Run.fed(
                "h8\nh9\nresign\nundo\ni9\nresign\nsave " + saved + "\nrestart\nc3\nresign\nrestart\nload " + saved
                        + "\n",
                "play",
                "--white",
                "human");
        assertThat(Run.of("db", "list", "Player 1", "--sort", "length", "--json")
                        .out())
                .startsWith("{\"games\":2,")
                .containsSubsequence("\"plies\":3", "\"plies\":1");
    }

    private Run db(Object... arguments) {
        return Run.of(Stream.of(Stream.of("db"), Stream.of(arguments), Stream.of("--db", folder.resolve("games.db")))
                .flatMap(part -> part)
                .toArray());
    }
}

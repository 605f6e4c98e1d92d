package fivefold.training;

import static org.assertj.core.api.Assertions.assertThat;

import fivefold.engine.builtin.network.Head;
import fivefold.engine.builtin.network.Network;
import fivefold.engine.builtin.network.NetworkFile;
import fivefold.game.Rule;
import fivefold.training.games.GameFile;
import fivefold.training.games.PlayedGame;
import fivefold.training.selfplay.RuleShares;
import fivefold.training.selfplay.SelfPlay;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TrainingTest {
    @TempDir
    private Path folder;

    @Test
    void aStoppedRunGoesOnToTheSameGames() throws IOException {
        play();
        Files.delete(folder.resolve("000001.games"));

        assertThat(play()).containsOnlyOnce("played");
        assertThat(GameFile.read(folder.resolve("000001.games")))
                .isEqualTo(SelfPlay.games(Network::of, RuleShares.USUAL, 100, 1, 2));
    }

    @Test
    void onlyRulesWithAShareArePlayed() throws IOException {
        run("play", folder.toString(), "--nodes=100", "--games=3", "--files=1", "--shares=caro=2,renju=0");

        assertThat(GameFile.read(folder.resolve("000000.games")))
                .map(PlayedGame::rule)
                .containsOnly(Rule.CARO);
        assertThat(run("play", folder.toString(), "--shares=renju=0")).contains("no rule has a share");
    }

    @Test
    void learningWritesWeightsThatTheEngineReads() throws IOException {
        play();
        Path weights = folder.resolve("next.network");

        assertThat(run("learn", folder.toString(), weights.toString())).contains("wrote");

        try (InputStream in = Files.newInputStream(weights)) {
            assertThat(NetworkFile.read(in, Rule.RENJU).head(0).of(Head.Part.HIDDEN))
                    .isNotEqualTo(Network.of(Rule.RENJU).head(0).of(Head.Part.HIDDEN));
        }
    }

    @Test
    void aDamagedFileIsNamed() throws IOException {
        play();
        Path file = folder.resolve("000000.games");
        Files.write(file, Arrays.copyOf(Files.readAllBytes(file), (int) Files.size(file) - 3));

        assertThat(run("calibrate", folder.toString())).contains("000000.games is damaged");
    }

    @Test
    void tuningAndTestingKeepTheirGamesForCalibration() {
        assertThat(run("tune", folder.toString(), "--nodes=100", "--pairs=1")).contains("1 pairs: SAFE_LEAD=");
        assertThat(run("test", folder.toString(), "--nodes=100", "--pairs=1", "--set=MOVES=10,KILLER_BONUS=0"))
                .contains("1 pairs: ", "UNDECIDED");
        run("slow", folder.toString(), "--nodes=100", "--games=1");

        assertThat(run("calibrate", folder.toString())).contains("win rate", "draw chance", " in 5 games");
    }

    private String play() {
        return run("play", folder.toString(), "--nodes=100", "--games=2", "--files=2");
    }

    private static String run(String... arguments) {
        StringWriter log = new StringWriter();
        Training.run(new PrintWriter(log), arguments);
        return log.toString();
    }
}

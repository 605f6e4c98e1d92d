package fivefold.engine.training;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import fivefold.engine.EngineSession;
import fivefold.engine.builtin.BuiltInEngine;
import fivefold.engine.builtin.model.Terms;
import fivefold.game.Rule;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TrainingTest {
    @Test
    void aFitFindsTheWeightsThatMadeItsTargets() {
        Random random = new Random(1);
        List<Example> examples = IntStream.range(0, 2000)
                .<Example>mapToObj(index -> {
                    short[] counts = {(short) random.nextInt(4), (short) -random.nextInt(4)};
                    return new Example.Value(
                            new short[] {0, 1}, counts, 1 / (1 + Math.exp(-0.8 * counts[0] - 0.3 * counts[1])));
                })
                .toList();

        float[] weights = Fit.of(examples, new float[] {0, 0, 0.5f}, 0.1, 60, 0.02);

        assertThat(weights).containsExactly(new float[] {0.8f, 0.3f, 0.5f}, within(0.02f));
    }

    @Test
    void selfPlayGivesAFileOfWeightsForEachRule(@TempDir Path folder) throws IOException {
        Path samples = folder.resolve("samples.tsv");
        try (EngineSession session = new BuiltInEngine().open()) {
            SelfPlay play = new SelfPlay(session, 300, 1);
            Files.writeString(
                    samples,
                    Arrays.stream(Rule.values())
                                    .map(play::game)
                                    .map(Sample::written)
                                    .collect(Collectors.joining()) + "renju\th8");
        }
        List<List<Sample>> games = Sample.readGames(samples);

        Map<Rule, String> files = new Trainer().fit(games, line -> {});

        assertThat(games).hasSize(Rule.values().length);
        Properties renju = new Properties();
        renju.load(new StringReader(files.get(Rule.RENJU)));
        assertThat(renju.getProperty("value.white").split(" ", -1))
                .hasSize(Terms.OF_VALUE)
                .anyMatch(weight -> !weight.equals("0"));
        assertThat(renju.getProperty("calm.black").split(" ", -1)).hasSize(Terms.OF_PROMISE);
    }
}

package fivefold.training.learning;

import static org.assertj.core.api.Assertions.assertThat;

import fivefold.engine.builtin.network.Network;
import fivefold.game.Rule;
import fivefold.training.selfplay.RuleShares;
import fivefold.training.selfplay.SelfPlay;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class FirstLayerTest {
    private final List<Example> examples = new ExampleReader(0.5)
            .stretches(SelfPlay.games(Network::of, new RuleShares(Map.of(Rule.FREESTYLE, 1)), 100, 1, 4)).stream()
                    .flatMap(stretch -> stretch.examples().stream())
                    .toList();

    @Test
    void goingFromPositionToPositionBlamesTheRowsAsReadingEachAloneDoes() {
        float[] alone = gradients(FirstLayer::finish);
        float[] inTurn = gradients(layer -> {});

        assertThat(IntStream.range(0, alone.length).filter(index -> Math.abs(inTurn[index] - alone[index]) > 0.05))
                .isEmpty();
        assertThat(IntStream.range(0, alone.length).filter(index -> Math.abs(alone[index]) > 1))
                .hasSizeGreaterThan(1000);
    }

    private float[] gradients(Consumer<FirstLayer> afterEach) {
        Rows rows = new Rows(Rule.FREESTYLE, new Factors());
        rows.inherit(Network.of(Rule.FREESTYLE));
        // So that the rows lie in the same order, however they are come upon.
        IntStream.range(0, Network.ROWS).forEach(rows::offset);
        FirstLayer layer = new FirstLayer(rows);
        Random random = new Random(1);
        float[] errors = new float[Network.FEATURES];
        for (Example example : examples) {
            layer.read(example);
            IntStream.range(0, errors.length).forEach(index -> errors[index] = random.nextFloat(-0.5f, 0.5f));
            layer.blameTotals(errors);
            layer.blameCell(layer.cells[random.nextInt(layer.count)], 2, errors);
            afterEach.accept(layer);
        }
        layer.finish();
        return rows.gradients;
    }
}

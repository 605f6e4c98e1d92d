package fivefold.engine.training;

import fivefold.engine.builtin.board.Board;
import fivefold.engine.builtin.network.Network;
import fivefold.game.Rule;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;

/** The network in floating point, which learns from batches of examples. */
final class Learner {
    private static final int BATCH = 512;
    private static final int WARMING_STEPS = 200;

    /** A search's root knows no earlier moves, so the policy must also do without them. */
    private static final double FORGETTING = 0.15;

    private final Random random = new Random(1);
    private final Rows rows = new Rows(random);
    private final Heads heads = new Heads(random);
    private final FirstLayer layer = new FirstLayer(rows);
    private final Pass pass = new Pass(layer, heads);
    private final List<Table> tables =
            Stream.concat(rows.tables().stream(), heads.tables().stream()).toList();
    private final float[][] emptyTotals = new float[Rule.values().length][];

    /** Means over examples: the divergence of the win rate from its target, and the surprise at the search's move. */
    record Loss(double value, double policy) {}

    /** Goes through the examples so many times, at a rate that falls to nothing. */
    void learn(List<Example> examples, int epochs, double rate) {
        List<Example> order = new ArrayList<>(examples);
        int size = Math.min(BATCH, order.size());
        int batches = order.size() / size;
        int steps = epochs * batches;
        for (int step = 0; step < steps; step++) {
            if (step % batches == 0) {
                Collections.shuffle(order, random);
            }
            blame(order.subList(step % batches * size, (step % batches + 1) * size));
            float now = (float) (rate
                    * Math.min(1, (step + 1.0) / Math.min(WARMING_STEPS, steps / 4 + 1))
                    * (steps - step)
                    / steps);
            tables.forEach(table -> table.step(now));
            rows.clear();
        }
    }

    Loss loss(List<Example> examples) {
        readEmptyBoards();
        DoubleSummaryStatistics value = new DoubleSummaryStatistics();
        DoubleSummaryStatistics policy = new DoubleSummaryStatistics();
        for (Example example : examples) {
            double rate = pass.forwards(example, emptyTotals[example.sample.rule.ordinal()], 2);
            value.accept(divergence(example.target, rate));
            if (example.teachesMove()) {
                policy.accept(excess(1, pass.shareOfBest()));
            }
        }
        rows.clear();
        return new Loss(value.getAverage(), policy.getAverage());
    }

    Network quantised(Rule rule) {
        return new Network(
                rows.quantised(rule), List.of(heads.quantised(rule, Board.BLACK), heads.quantised(rule, Board.WHITE)));
    }

    void writeTo(DataOutput out) throws IOException {
        for (Table table : tables) {
            table.writeTo(out);
        }
    }

    void readFrom(DataInput in) throws IOException {
        for (Table table : tables) {
            table.readFrom(in);
        }
    }

    private void blame(List<Example> batch) {
        readEmptyBoards();
        float[][] emptyErrors = new float[emptyTotals.length][Network.FEATURES];
        for (Example example : batch) {
            int rule = example.sample.rule.ordinal();
            pass.forwards(example, emptyTotals[rule], random.nextDouble() < FORGETTING ? random.nextInt(2) : 2);
            pass.backwards(example, emptyErrors[rule]);
        }
        for (Rule rule : Rule.values()) {
            layer.read(rule, null);
            layer.blame(emptyErrors[rule.ordinal()], new float[Sample.POINTS], new float[Network.FEATURES]);
        }
        rows.blameFactors();
    }

    private void readEmptyBoards() {
        for (Rule rule : Rule.values()) {
            layer.read(rule, null);
            emptyTotals[rule.ordinal()] = layer.totals.clone();
        }
    }

    static double divergence(double wanted, double given) {
        return excess(wanted, given) + excess(1 - wanted, 1 - given);
    }

    private static double excess(double wanted, double given) {
        return wanted <= 0 ? 0 : wanted * Math.log(wanted / Math.max(1e-5, given));
    }
}

package fivefold.training.learning;

import fivefold.engine.builtin.board.Board;
import fivefold.engine.builtin.network.Network;
import fivefold.game.Rule;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.function.Function;

/** The network in floating point, which learns from batches of examples. */
public final class Learner {
    private static final int BATCH = 1024;
    private static final int WARMING_STEPS = 200;

    /** A search's root knows no earlier moves, so the policy must also do without them. */
    private static final double FORGETTING = 0.15;

    private final Random random = new Random(1);
    private final Rows rows;
    private final Heads heads;
    private final FirstLayer layer;
    private final ExamplePass pass;

    /** Means over examples: the divergence of the win rate from its target, and the surprise at the search's move. */
    public record Loss(double value, double policy) {
        @Override
        public String toString() {
            return String.format(Locale.ROOT, "value %.5f, policy %.4f", value, policy);
        }
    }

    private Learner(Rows rows, Heads heads) {
        this.rows = rows;
        this.heads = heads;
        layer = new FirstLayer(rows);
        pass = new ExamplePass(layer, heads);
    }

    public static Learner fresh() {
        Random random = new Random(2);
        return new Learner(Rows.random(random), Heads.random(random));
    }

    /** Begins as these weights, so that what they learned outlasts the games that they learned it from. */
    public static Learner continuing(Function<Rule, Network> parent) {
        return new Learner(Rows.onTopOf(parent), Heads.of(parent));
    }

    /** Goes through the examples so many times, at a rate that falls to nothing. */
    public void learn(List<Example> examples, int epochs, double rate) {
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
            rows.tables().forEach(table -> table.step(now));
            heads.step(now);
            rows.clear();
        }
    }

    public Loss loss(List<Example> examples) {
        EmptyBoards empty = new EmptyBoards(layer);
        DoubleSummaryStatistics value = new DoubleSummaryStatistics();
        DoubleSummaryStatistics policy = new DoubleSummaryStatistics();
        for (Example example : examples) {
            value.accept(divergence(example.target, pass.forwards(example, empty.of(example).values, 2)));
            if (example.teachesMove()) {
                policy.accept(excess(1, pass.policy.shareOf(example.label.best())));
            }
        }
        rows.clear();
        return new Loss(value.getAverage(), policy.getAverage());
    }

    /** The network as the engine takes it. Its heads change if learning goes on. */
    public Network quantised(Rule rule) {
        return new Network(
                rows.quantised(rule),
                List.of(heads.of(SideRole.of(rule, Board.BLACK)), heads.of(SideRole.of(rule, Board.WHITE))));
    }

    private void blame(List<Example> batch) {
        EmptyBoards empty = new EmptyBoards(layer);
        // One rule after another, so that its rows stay in the cache.
        batch.sort(Comparator.comparing(Example::rule));
        for (Example example : batch) {
            EmptyBoards.Totals totals = empty.of(example);
            pass.forwards(example, totals.values, random.nextDouble() < FORGETTING ? random.nextInt(2) : 2);
            pass.backwards(example, totals.errors);
        }
        empty.blame();
        rows.blameFactors();
    }

    static double divergence(double wanted, double given) {
        return excess(wanted, given) + excess(1 - wanted, 1 - given);
    }

    private static double excess(double wanted, double given) {
        return wanted <= 0 ? 0 : wanted * Math.log(wanted / Math.max(1e-5, given));
    }
}

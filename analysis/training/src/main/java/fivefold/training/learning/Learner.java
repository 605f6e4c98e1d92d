package fivefold.training.learning;

import fivefold.engine.builtin.board.Board;
import fivefold.engine.builtin.network.Network;
import fivefold.game.Rule;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.function.Consumer;
import java.util.function.Function;

/** The network in floating point, which learns from batches of examples. Each rule's part of a batch can take a core. */
public final class Learner {
    /** In stretches. */
    private static final int BATCH = 256;

    private static final int WARMING_STEPS = 200;

    /** A search's root knows no earlier moves, so the policy must also do without them. */
    private static final double FORGETTING = 0.15;

    private final Factors factors = new Factors();
    private final Heads heads;
    private final List<RulePart> parts;

    /** Means over examples: the divergence of the win rate from its target, and the surprise at the search's move. */
    public record Loss(double value, double policy) {
        @Override
        public String toString() {
            return String.format(Locale.ROOT, "value %.5f, policy %.4f", value, policy);
        }
    }

    /** What one rule's examples need. It shares nothing with another's that changes within a batch. */
    private record RulePart(Rule rule, Rows rows, FirstLayer layer, ExamplePass pass, Random random) {
        void blame(List<Stretch> batch) {
            goThrough(batch, example -> {
                pass.forwards(example, random.nextDouble() < FORGETTING ? random.nextInt(2) : 2);
                pass.backwards(example);
            });
        }

        void goThrough(List<Stretch> stretches, Consumer<Example> work) {
            stretches.stream()
                    .filter(stretch -> stretch.rule() == rule)
                    .sorted(Comparator.comparingInt(Stretch::size))
                    .forEach(stretch -> stretch.examples().forEach(work));
            layer.finish();
        }
    }

    private Learner(Heads heads) {
        this.heads = heads;
        parts = Arrays.stream(Rule.values()).map(this::partFor).toList();
    }

    public static Learner fresh() {
        Random random = new Random(2);
        Learner learner = new Learner(Heads.random(random));
        learner.factors.randomise(random);
        return learner;
    }

    /** Begins as these weights, so that what they learned outlasts the games that they learned it from. */
    public static Learner continuing(Function<Rule, Network> parent) {
        Learner learner = new Learner(Heads.of(parent));
        learner.parts.forEach(part -> part.rows.inherit(parent.apply(part.rule)));
        return learner;
    }

    /** Goes through the stretches so many times, at a rate that falls to nothing. */
    public void learn(List<Stretch> stretches, int epochs, double rate) {
        List<Stretch> order = new ArrayList<>(stretches);
        Random random = new Random(1);
        int size = Math.min(BATCH, order.size());
        int batches = order.size() / size;
        int steps = epochs * batches;
        for (int step = 0; step < steps; step++) {
            if (step % batches == 0) {
                Collections.shuffle(order, random);
            }
            List<Stretch> batch = order.subList(step % batches * size, (step % batches + 1) * size);
            parts.parallelStream().forEach(part -> part.blame(batch));
            parts.forEach(part -> part.rows.blameFactors());
            float now = (float) (rate
                    * Math.min(1, (step + 1.0) / Math.min(WARMING_STEPS, steps / 4 + 1))
                    * (steps - step)
                    / steps);
            factors.step(now);
            heads.step(now);
        }
    }

    public Loss loss(List<Stretch> stretches) {
        DoubleSummaryStatistics value = new DoubleSummaryStatistics();
        DoubleSummaryStatistics policy = new DoubleSummaryStatistics();
        for (RulePart part : parts) {
            part.goThrough(stretches, example -> {
                value.accept(divergence(example.target, part.pass.forwards(example, 2)));
                if (example.teachesMove()) {
                    policy.accept(excess(1, part.pass.policy.shareOf(example.label.best())));
                }
            });
        }
        return new Loss(value.getAverage(), policy.getAverage());
    }

    /** The network as the engine takes it. Its heads change if learning goes on. */
    public Network quantised(Rule rule) {
        return new Network(
                parts.get(rule.ordinal()).rows.quantised(),
                List.of(heads.of(SideRole.of(rule, Board.BLACK)), heads.of(SideRole.of(rule, Board.WHITE))));
    }

    private RulePart partFor(Rule rule) {
        Rows rows = new Rows(rule, factors);
        FirstLayer layer = new FirstLayer(rows);
        return new RulePart(rule, rows, layer, new ExamplePass(layer, heads), new Random(rule.ordinal()));
    }

    static double divergence(double wanted, double given) {
        return excess(wanted, given) + excess(1 - wanted, 1 - given);
    }

    private static double excess(double wanted, double given) {
        return wanted <= 0 ? 0 : wanted * Math.log(wanted / Math.max(1e-5, given));
    }
}

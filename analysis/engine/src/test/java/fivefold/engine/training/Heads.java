package fivefold.engine.training;

import fivefold.engine.builtin.network.Evaluator;
import fivefold.engine.builtin.network.Head;
import fivefold.engine.builtin.network.Network;
import fivefold.game.Rule;
import java.util.Arrays;
import java.util.List;
import java.util.Random;

/**
 * The heads while they are learned. All sides share them, and see their own half of the features first; only the hidden
 * layer's bias tells the roles apart.
 */
final class Heads {
    /** Brings the board's totals to about the size of a cell's features. */
    static final float TOTALS_SCALE = 1f / 8;

    private static final int FEATURES = Network.FEATURES;
    private static final int HIDDEN = Head.HIDDEN;
    private static final float DECAY = 0.05f;

    final Table hidden;
    final Table roles = new Table(Role.COUNT, HIDDEN, 0);
    final Table situations = new Table(Head.SITUATIONS, HIDDEN, DECAY);
    final Table value;
    final Table taste;
    final Table tasteBiases;
    final Table nearnesses = new Table(1, Head.NEARNESSES, 0);

    Heads(Random random) {
        hidden = new Table(HIDDEN, FEATURES, DECAY).randomised(random, 0.1);
        value = new Table(1, HIDDEN, DECAY).randomised(random, 0.15);
        taste = new Table(HIDDEN, FEATURES, DECAY).randomised(random, 0.01);
        tasteBiases = new Table(2, FEATURES, DECAY).randomised(random, 0.1);
    }

    /** From the order in which a side sees the features to the network's, or back. */
    static int turned(int feature, int mover) {
        return (feature + mover * FEATURES / 2) % FEATURES;
    }

    List<Table> tables() {
        return List.of(hidden, roles, situations, value, taste, tasteBiases, nearnesses);
    }

    Head quantised(Rule rule, int mover) {
        Head head = new Head();
        int role = Role.of(rule, mover).ordinal();
        int weightBits = Head.OUTPUT_BITS - Head.HIDDEN_BITS;
        // A shift rounds down, so half a step is added to what will be shifted.
        int halfHidden = 1 << (Head.SUM_BITS - Head.HIDDEN_BITS - 1);
        int halfTaste = 1 << (Head.OUTPUT_BITS - Head.TASTE_BITS - 1);
        Arrays.setAll(
                head.hiddenWeights,
                index -> fixed(
                        hidden.weights[index % HIDDEN * FEATURES + turned(index / HIDDEN, mover)]
                                * TOTALS_SCALE
                                / Network.ONE,
                        Head.SUM_BITS));
        Arrays.setAll(
                head.hiddenBiases,
                index -> halfHidden
                        + fixed(
                                situations.weights[index] + roles.weights[role * HIDDEN + index % HIDDEN],
                                Head.SUM_BITS));
        Arrays.setAll(head.valueWeights, index -> fixed(value.weights[index], weightBits));
        Arrays.setAll(head.tasteWeights, index -> fixed(turnedWeight(taste, index, mover), weightBits));
        Arrays.setAll(
                head.tasteBiases,
                index -> halfTaste + fixed(turnedWeight(tasteBiases, index, mover), Head.OUTPUT_BITS));
        Arrays.setAll(head.nearnesses, index -> Math.round(nearnesses.weights[index] * Evaluator.PROMISE_LOG_ODDS));
        return head;
    }

    private static float turnedWeight(Table table, int index, int mover) {
        return table.weights[index - index % FEATURES + turned(index % FEATURES, mover)];
    }

    private static int fixed(float weight, int bits) {
        return Math.round(Math.scalb(weight, bits));
    }
}

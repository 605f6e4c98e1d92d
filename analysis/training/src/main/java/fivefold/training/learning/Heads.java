package fivefold.training.learning;

import fivefold.engine.builtin.board.Board;
import fivefold.engine.builtin.network.Evaluator;
import fivefold.engine.builtin.network.Head;
import fivefold.engine.builtin.network.Network;
import fivefold.game.Rule;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.Function;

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
    private static final int WEIGHT_BITS = Head.OUTPUT_BITS - Head.HIDDEN_BITS;

    // A shift rounds down, so half a step is added to what will be shifted.
    private static final int HALF_HIDDEN = 1 << (Head.SUM_BITS - Head.HIDDEN_BITS - 1);
    private static final int HALF_TASTE = 1 << (Head.OUTPUT_BITS - Head.TASTE_BITS - 1);

    final WeightTable hidden = new WeightTable(HIDDEN, FEATURES, DECAY);
    final WeightTable roles = new WeightTable(SideRole.COUNT, HIDDEN, 0);
    final WeightTable situations = new WeightTable(Head.SITUATIONS, HIDDEN, DECAY);
    final WeightTable value = new WeightTable(1, HIDDEN, DECAY);
    final WeightTable taste = new WeightTable(HIDDEN, FEATURES, DECAY);
    final WeightTable tasteBiases = new WeightTable(2, FEATURES, DECAY);
    final WeightTable nearnesses = new WeightTable(1, Head.NEARNESSES, 0);

    private Heads() {}

    static Heads random(Random random) {
        Heads heads = new Heads();
        heads.hidden.randomise(random, 0.1);
        heads.value.randomise(random, 0.15);
        heads.taste.randomise(random, 0.01);
        heads.tasteBiases.randomise(random, 0.1);
        return heads;
    }

    /** Undoes {@link #quantised}. */
    static Heads of(Function<Rule, Network> parent) {
        Heads heads = new Heads();
        Head black = parent.apply(Rule.FREESTYLE).head(Board.BLACK);
        heads.hidden.setAll(
                index -> real(black.hiddenWeights[index % FEATURES * HIDDEN + index / FEATURES], Head.SUM_BITS)
                        * Network.ONE
                        / TOTALS_SCALE);
        heads.situations.setAll(index -> real(black.hiddenBiases[index] - HALF_HIDDEN, Head.SUM_BITS));
        heads.value.setAll(index -> real(black.valueWeights[index], WEIGHT_BITS));
        heads.taste.setAll(index -> real(black.tasteWeights[index], WEIGHT_BITS));
        heads.tasteBiases.setAll(index -> real(black.tasteBiases[index] - HALF_TASTE, Head.OUTPUT_BITS));
        heads.nearnesses.setAll(index -> (double) black.nearnesses[index] / Evaluator.PROMISE_LOG_ODDS);
        for (Rule rule : Rule.values()) {
            for (int mover = Board.BLACK; mover <= Board.WHITE; mover++) {
                int[] biases = parent.apply(rule).head(mover).hiddenBiases;
                for (int unit = 0; unit < HIDDEN; unit++) {
                    heads.roles.weights[SideRole.of(rule, mover).ordinal() * HIDDEN + unit] =
                            real(biases[unit] - black.hiddenBiases[unit], Head.SUM_BITS);
                }
            }
        }
        return heads;
    }

    /** From the order in which a side sees the features to the network's, or back. */
    static int turned(int feature, int mover) {
        return (feature + mover * FEATURES / 2) % FEATURES;
    }

    List<WeightTable> tables() {
        return List.of(hidden, roles, situations, value, taste, tasteBiases, nearnesses);
    }

    Head quantised(Rule rule, int mover) {
        Head head = new Head();
        int role = SideRole.of(rule, mover).ordinal();
        Arrays.setAll(
                head.hiddenWeights,
                index -> fixed(
                        hidden.weights[index % HIDDEN * FEATURES + turned(index / HIDDEN, mover)]
                                * TOTALS_SCALE
                                / Network.ONE,
                        Head.SUM_BITS));
        Arrays.setAll(
                head.hiddenBiases,
                index -> HALF_HIDDEN
                        + fixed(
                                situations.weights[index] + roles.weights[role * HIDDEN + index % HIDDEN],
                                Head.SUM_BITS));
        Arrays.setAll(head.valueWeights, index -> fixed(value.weights[index], WEIGHT_BITS));
        Arrays.setAll(head.tasteWeights, index -> fixed(turnedWeight(taste, index, mover), WEIGHT_BITS));
        Arrays.setAll(
                head.tasteBiases,
                index -> HALF_TASTE + fixed(turnedWeight(tasteBiases, index, mover), Head.OUTPUT_BITS));
        Arrays.setAll(head.nearnesses, index -> Math.round(nearnesses.weights[index] * Evaluator.PROMISE_LOG_ODDS));
        return head;
    }

    private static float turnedWeight(WeightTable table, int index, int mover) {
        return table.weights[index - index % FEATURES + turned(index % FEATURES, mover)];
    }

    private static float real(int fixed, int bits) {
        return Math.scalb((float) fixed, -bits);
    }

    private static int fixed(float weight, int bits) {
        return Math.round(Math.scalb(weight, bits));
    }
}

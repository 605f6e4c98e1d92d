package fivefold.training.learning;

import fivefold.engine.builtin.network.Head;
import fivefold.engine.builtin.network.Network;
import fivefold.game.Point;
import java.util.Arrays;
import java.util.BitSet;

/** Takes one example forwards through the network, and its errors backwards. */
final class ExamplePass {
    private static final int FEATURES = Network.FEATURES;
    private static final int HIDDEN = Head.HIDDEN;
    private static final float POLICY_WEIGHT = 0.1f;

    /** A move this much less likely, in log odds, than the likeliest counts for nothing. */
    private static final float NEGLIGIBLE = -10;

    private final FirstLayer layer;
    private final Heads heads;

    // These are in the order in which the mover sees the features.
    private final float[] inputs = new float[FEATURES];
    private final float[] ownTaste = new float[FEATURES];
    private final float[] ownError = new float[FEATURES];

    private final float[] taste = new float[FEATURES];
    private final float[] error = new float[FEATURES];
    private final float[] hidden = new float[HIDDEN];
    private final float[] hiddenError = new float[HIDDEN];

    /** For each free cell its promise, then its share, and at last its error. */
    private final float[] shares = new float[FirstLayer.MOST_CELLS];

    private final int[] nearnesses = new int[2 * FirstLayer.MOST_CELLS];
    private int recalled;
    private float winRate;

    ExamplePass(FirstLayer layer, Heads heads) {
        this.layer = layer;
        this.heads = heads;
    }

    /** Returns the win rate. {@code recentMoves} says how many of the last moves the policy is told. */
    float forwards(Example example, float[] emptyTotals, int recentMoves) {
        layer.read(example);
        for (int feature = 0; feature < FEATURES; feature++) {
            inputs[Heads.turned(feature, example.mover())] =
                    (layer.totals[feature] - emptyTotals[feature]) * Heads.TOTALS_SCALE;
        }
        Arrays.fill(hidden, 0);
        heads.roles.addRowTo(
                hidden, 0, SideRole.of(example.rule(), example.mover()).ordinal(), 1);
        heads.situations.addRowTo(hidden, 0, example.situation, 1);
        for (int unit = 0; unit < HIDDEN; unit++) {
            float sum = hidden[unit] + heads.hidden.dot(unit, inputs);
            hidden[unit] = unit == 0 || sum > 0 ? sum : 0;
        }
        winRate = (float) (1 / (1 + Math.exp(-heads.value.dot(0, hidden))));
        recalled = Math.min(recentMoves, example.ply);
        if (example.teachesMove()) {
            weighMoves(example);
        }
        return winRate;
    }

    /** The policy's share for a move, in an example that teaches one. */
    float shareOf(Point move) {
        return shares[layer.indexOf(move)];
    }

    /** Blames the weights for the last example, and takes the error of its totals from that of the empty board's. */
    void backwards(Example example, float[] emptyError) {
        float valueError = winRate - example.target;
        heads.value.blame(0, valueError, hidden, 0);
        Arrays.fill(hiddenError, 0);
        heads.value.addRowTo(hiddenError, 0, 0, valueError);
        if (example.teachesMove()) {
            blamePolicy(example);
        } else {
            Arrays.fill(shares, 0);
        }
        Arrays.fill(ownError, 0);
        for (int unit = 0; unit < HIDDEN; unit++) {
            if (hidden[unit] == 0) {
                hiddenError[unit] = 0;
            } else {
                heads.hidden.blame(unit, hiddenError[unit], inputs, 0);
                heads.hidden.addRowTo(ownError, 0, unit, hiddenError[unit] * Heads.TOTALS_SCALE);
            }
        }
        heads.roles.blame(SideRole.of(example.rule(), example.mover()).ordinal(), 1, hiddenError, 0);
        heads.situations.blame(example.situation, 1, hiddenError, 0);
        turn(ownError, error, example.mover());
        Floats.addScaled(emptyError, 0, -1, error, 0, FEATURES);
        layer.blame(error, shares, taste);
    }

    private void weighMoves(Example example) {
        BitSet answers = example.answers;
        boolean threatened = answers != null;
        Arrays.fill(ownTaste, 0);
        heads.tasteBiases.addRowTo(ownTaste, 0, threatened ? 1 : 0, 1);
        for (int unit = 0; unit < HIDDEN; unit++) {
            heads.taste.addRowTo(ownTaste, 0, unit, hidden[unit]);
        }
        turn(ownTaste, taste, example.mover());
        float most = Float.NEGATIVE_INFINITY;
        for (int cell = 0; cell < layer.count; cell++) {
            shares[cell] = answers != null && !answers.get(layer.cells[cell])
                    ? Float.NEGATIVE_INFINITY
                    : promise(example, cell, threatened);
            most = shares[cell] > most ? shares[cell] : most;
        }
        float total = 0;
        for (int cell = 0; cell < layer.count; cell++) {
            shares[cell] = shares[cell] - most < NEGLIGIBLE ? 0 : (float) Math.exp(shares[cell] - most);
            total += shares[cell];
        }
        for (int cell = 0; cell < layer.count; cell++) {
            shares[cell] /= total;
        }
    }

    private float promise(Example example, int cell, boolean threatened) {
        float promise = Floats.dot(layer.features, cell * FEATURES, taste, 0, FEATURES);
        for (int ago = 0; ago < recalled; ago++) {
            int move = example.stone(example.ply - 1 - ago);
            nearnesses[2 * cell + ago] = Head.nearness(threatened, ago + 1, layer.cells[cell], move);
            promise += heads.nearnesses.weights[nearnesses[2 * cell + ago]];
        }
        return promise;
    }

    private void blamePolicy(Example example) {
        double[] wanted = example.shares();
        for (int rank = 0; rank < wanted.length; rank++) {
            shares[layer.indexOf(example.label.moves().get(rank).move())] -= (float) wanted[rank];
        }
        Arrays.fill(error, 0);
        for (int cell = 0; cell < layer.count; cell++) {
            if (shares[cell] != 0) {
                shares[cell] *= POLICY_WEIGHT;
                Floats.addScaled(error, 0, shares[cell], layer.features, cell * FEATURES, FEATURES);
                for (int ago = 0; ago < recalled; ago++) {
                    heads.nearnesses.blameOne(nearnesses[2 * cell + ago], shares[cell]);
                }
            }
        }
        turn(error, ownError, example.mover());
        heads.tasteBiases.blame(example.answers != null ? 1 : 0, 1, ownError, 0);
        for (int unit = 0; unit < HIDDEN; unit++) {
            if (hidden[unit] != 0) {
                heads.taste.blame(unit, hidden[unit], ownError, 0);
                hiddenError[unit] += heads.taste.dot(unit, ownError);
            }
        }
    }

    private static void turn(float[] source, float[] target, int mover) {
        for (int feature = 0; feature < FEATURES; feature++) {
            target[Heads.turned(feature, mover)] = source[feature];
        }
    }
}

package fivefold.training.learning;

import fivefold.engine.builtin.network.Head;
import fivefold.engine.builtin.network.Head.Part;
import fivefold.engine.builtin.network.Network;
import fivefold.game.Point;
import java.util.Arrays;
import java.util.BitSet;

/** The policy's part of an {@link ExamplePass}: from the hidden units to a share for each move, and back. */
final class PolicyPass {
    private static final int FEATURES = Network.FEATURES;
    private static final float WEIGHT = 0.15f;

    /** A move this much less likely, in log odds, than the likeliest counts for nothing. */
    private static final float NEGLIGIBLE = -10;

    private static final float LEAST_ERROR = 0.01f;

    /** For each free cell its promise, then its share, and at last its error. */
    private final float[] shares = new float[FirstLayer.MOST_CELLS];

    private final float[] taste = new float[FEATURES];

    private final FirstLayer layer;
    private final Heads heads;
    private final float[] errors = new float[FEATURES];

    /** The taste or its errors, in the order in which the mover sees the features. */
    private final float[] turned = new float[FEATURES];

    private final int[] recentMoves = new int[2];
    private int recalled;
    private float unblamed;

    PolicyPass(FirstLayer layer, Heads heads) {
        this.layer = layer;
        this.heads = heads;
    }

    /** The policy is told so many of the last moves. */
    void forwards(Example example, float[] units, int told) {
        Head head = heads.of(example.role());
        BitSet answers = example.answers;
        recalled = Math.min(told, example.ply);
        for (int ago = 0; ago < recalled; ago++) {
            recentMoves[ago] = example.stone(example.ply - 1 - ago);
        }
        System.arraycopy(head.of(Part.TASTE_BIASES), answers == null ? 0 : FEATURES, turned, 0, FEATURES);
        Floats.addProduct(turned, 0, units, 0, head.of(Part.TASTE), FEATURES);
        turn(turned, taste, example.mover());
        float most = Float.NEGATIVE_INFINITY;
        for (int cell = 0; cell < layer.count; cell++) {
            shares[cell] = answers != null && !answers.get(layer.cells[cell])
                    ? Float.NEGATIVE_INFINITY
                    : promise(example, head.of(Part.NEARNESSES), cell);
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

    /** The share of a move, in an example that teaches one. */
    float shareOf(Point move) {
        return shares[layer.indexOf(move)];
    }

    /** Blames the policy's weights and the cells, and adds to the errors of the units. */
    void backwards(Example example, float[] units, float[] unitErrors) {
        if (!example.teachesMove()) {
            return;
        }
        double[] wanted = example.shares();
        for (int rank = 0; rank < wanted.length; rank++) {
            shares[layer.indexOf(example.label.moves().get(rank).move())] -= (float) wanted[rank];
        }
        Arrays.fill(errors, 0);
        WeightTable nearnesses = heads.blamed(example.role(), Part.NEARNESSES);
        for (int cell = 0; cell < layer.count; cell++) {
            float error = WEIGHT * inTurn(shares[cell]);
            if (error != 0) {
                Floats.addScaled(errors, 0, error, layer.features, layer.at(layer.cells[cell]), FEATURES);
                layer.blameCell(layer.cells[cell], error, taste);
                for (int ago = 0; ago < recalled; ago++) {
                    nearnesses.blameOne(nearness(example, ago, cell), error);
                }
            }
        }
        turn(errors, turned, example.mover());
        heads.blamed(example.role(), Part.TASTE_BIASES).blame(example.answers == null ? 0 : 1, 1, turned, 0);
        heads.blameMatrix(example.role(), Part.TASTE, units, turned, 0, unitErrors);
    }

    /** Most cells have a tiny error. They take turns to bear the sum of those. */
    private float inTurn(float error) {
        if (error < 0 || error >= LEAST_ERROR) {
            return error;
        }
        unblamed += error;
        float borne = unblamed < LEAST_ERROR ? 0 : LEAST_ERROR;
        unblamed -= borne;
        return borne;
    }

    private float promise(Example example, float[] nearnesses, int cell) {
        float promise = Floats.dot(layer.features, layer.at(layer.cells[cell]), taste, 0, FEATURES);
        for (int ago = 0; ago < recalled; ago++) {
            promise += nearnesses[nearness(example, ago, cell)];
        }
        return promise;
    }

    private int nearness(Example example, int ago, int cell) {
        return Head.nearness(example.answers != null, ago + 1, layer.cells[cell], recentMoves[ago]);
    }

    private static void turn(float[] source, float[] target, int mover) {
        for (int feature = 0; feature < FEATURES; feature++) {
            target[Head.turned(feature, mover)] = source[feature];
        }
    }
}

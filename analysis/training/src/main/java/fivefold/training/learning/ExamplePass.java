package fivefold.training.learning;

import fivefold.engine.builtin.network.Head;
import fivefold.engine.builtin.network.Head.Part;
import fivefold.engine.builtin.network.Network;
import java.util.Arrays;

/** Takes one example forwards through the network, and its errors backwards. */
final class ExamplePass {
    private static final int FEATURES = Network.FEATURES;
    private static final int UNITS = Head.UNITS;
    private static final float DRAW_WEIGHT = 0.05f;

    final PolicyPass policy;

    private final FirstLayer layer;
    private final Heads heads;

    // These are in the order in which the mover sees the features.
    private final float[] inputs = new float[FEATURES];
    private final float[] inputErrors = new float[FEATURES];

    private final float[] totalErrors = new float[FEATURES];

    // The units of the first hidden layer, and then those of the second.
    private final float[] units = new float[2 * UNITS];
    private final float[] unitErrors = new float[2 * UNITS];

    private float winRate;

    ExamplePass(FirstLayer layer, Heads heads) {
        this.layer = layer;
        this.heads = heads;
        policy = new PolicyPass(layer, heads);
    }

    /** Returns the win rate. {@code recentMoves} says how many of the last moves the policy is told. */
    float forwards(Example example, int recentMoves) {
        Head head = heads.of(example.role());
        layer.read(example);
        for (int feature = 0; feature < FEATURES; feature++) {
            inputs[Head.turned(feature, example.mover())] = layer.totals[feature] * Head.TOTALS_SCALE;
        }
        System.arraycopy(head.of(Part.HIDDEN_BIASES), 0, units, 0, UNITS);
        Floats.addScaled(units, 0, 1, head.of(Part.SITUATIONS), example.situation * UNITS, UNITS);
        Floats.addProduct(units, 0, inputs, 0, head.of(Part.HIDDEN), UNITS);
        rectify(1, UNITS);
        System.arraycopy(head.of(Part.SECOND_BIASES), 0, units, UNITS, UNITS);
        Floats.addProduct(units, UNITS, units, 0, head.of(Part.SECOND), UNITS);
        rectify(UNITS, 2 * UNITS);
        winRate = output(head, Part.VALUE);
        if (example.teachesMove()) {
            policy.forwards(example, units, recentMoves);
        }
        return winRate;
    }

    /** Blames the weights for the last example. */
    void backwards(Example example) {
        SideRole role = example.role();
        Arrays.fill(unitErrors, 0);
        blameOutput(role, Part.VALUE, winRate - example.target);
        if (example.weakerScore > 0) {
            float drawn = example.weakerScore < 1 ? 1 : 0;
            float error = output(heads.of(role), Part.DRAW) - drawn;
            blameOutput(role, Part.DRAW, DRAW_WEIGHT * example.weakerScore * error);
        }
        policy.backwards(example, units, unitErrors);

        excuseSilentUnits(UNITS, 2 * UNITS);
        heads.blamed(role, Part.SECOND_BIASES).blame(0, 1, unitErrors, UNITS);
        heads.blameMatrix(role, Part.SECOND, units, unitErrors, UNITS, unitErrors);

        excuseSilentUnits(1, UNITS);
        heads.blamed(role, Part.HIDDEN_BIASES).blame(0, 1, unitErrors, 0);
        heads.blamed(role, Part.SITUATIONS).blame(example.situation, 1, unitErrors, 0);
        Arrays.fill(inputErrors, 0);
        heads.blameMatrix(role, Part.HIDDEN, inputs, unitErrors, 0, inputErrors);

        for (int feature = 0; feature < FEATURES; feature++) {
            totalErrors[feature] = inputErrors[Head.turned(feature, example.mover())] * Head.TOTALS_SCALE;
        }
        layer.blameTotals(totalErrors);
    }

    private float output(Head head, Part part) {
        return (float) (1 / (1 + Math.exp(-Floats.dot(head.of(part), 0, units, 0, units.length))));
    }

    private void blameOutput(SideRole role, Part part, float error) {
        heads.blamed(role, part).blame(0, error, units, 0);
        Floats.addScaled(unitErrors, 0, error, heads.of(role).of(part), 0, units.length);
    }

    private void rectify(int from, int to) {
        for (int unit = from; unit < to; unit++) {
            units[unit] = (units[unit] + Math.abs(units[unit])) / 2;
        }
    }

    private void excuseSilentUnits(int from, int to) {
        for (int unit = from; unit < to; unit++) {
            unitErrors[unit] *= Math.signum(units[unit]);
        }
    }
}

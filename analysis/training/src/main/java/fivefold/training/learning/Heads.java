package fivefold.training.learning;

import fivefold.engine.builtin.network.Head;
import fivefold.engine.builtin.network.Head.Part;
import fivefold.engine.builtin.network.Network;
import fivefold.game.Rule;
import java.util.Arrays;
import java.util.Map;
import java.util.Random;
import java.util.function.Function;

/**
 * The heads while they are learned. A role's weight is one that all roles share, plus a small one of its own, so that a
 * rule with few games still learns from the others.
 */
final class Heads {
    private static final float DECAY = 0.05f;
    private static final float OWN_DECAY = 1;
    private static final float OWN_RATE = 0.2f;

    /** The matrices, which take orthogonal steps, and their share of the rate. */
    private static final Map<Part, Float> MATRICES = Map.of(Part.HIDDEN, 1.5f, Part.SECOND, 1.5f, Part.TASTE, 0.5f);

    private static final Map<Part, Double> FIRST_DEVIATIONS =
            Map.of(Part.HIDDEN, 0.1, Part.SECOND, 0.2, Part.VALUE, 0.1, Part.TASTE, 0.01, Part.TASTE_BIASES, 0.1);

    private final WeightTable[] shared = tables(DECAY);
    private final WeightTable[][] own = new WeightTable[SideRole.COUNT][];
    private final Head[] heads = new Head[SideRole.COUNT];

    /** Each role's matrices, turned so that errors go back through them as fast as inputs go forwards. */
    private final float[][][] transposed = new float[SideRole.COUNT][Part.values().length][];

    private Heads() {
        Arrays.setAll(own, role -> tables(OWN_DECAY));
        Arrays.setAll(heads, role -> new Head());
    }

    static Heads random(Random random) {
        Heads heads = new Heads();
        for (Part part : Part.values()) {
            heads.shared[part.ordinal()].randomise(random, FIRST_DEVIATIONS.getOrDefault(part, 0.0));
        }
        heads.compose();
        return heads;
    }

    /** Shares what the parent's roles have in common: their mean. */
    static Heads of(Function<Rule, Network> parent) {
        Heads heads = new Heads();
        for (Part part : Part.values()) {
            float[] mean = heads.shared[part.ordinal()].weights;
            for (SideRole role : SideRole.values()) {
                Floats.addScaled(
                        mean, 0, 1f / SideRole.COUNT, role.headIn(parent).of(part), 0, mean.length);
            }
            for (SideRole role : SideRole.values()) {
                float[] whole = role.headIn(parent).of(part);
                heads.own[role.ordinal()][part.ordinal()].setAll(index -> whole[index] - mean[index]);
            }
        }
        heads.compose();
        return heads;
    }

    /** The head as it is now. It changes with each step. */
    Head of(SideRole role) {
        return heads[role.ordinal()];
    }

    /** Where a role's examples leave their gradients. */
    WeightTable blamed(SideRole role, Part part) {
        return own[role.ordinal()][part.ordinal()];
    }

    /** Blames a matrix for the errors that begin at {@code from}, and adds its inputs' share of them to their own. */
    void blameMatrix(SideRole role, Part part, float[] inputs, float[] errors, int from, float[] inputErrors) {
        WeightTable table = blamed(role, part);
        for (int input = 0; input < part.rows; input++) {
            if (inputs[input] != 0) {
                table.blame(input, inputs[input], errors, from);
            }
        }
        Floats.addProduct(inputErrors, 0, errors, from, transposed[role.ordinal()][part.ordinal()], part.rows);
    }

    void step(float rate) {
        for (Part part : Part.values()) {
            WeightTable common = shared[part.ordinal()];
            for (WeightTable[] tables : own) {
                common.blameAs(tables[part.ordinal()]);
                tables[part.ordinal()].step(rate * OWN_RATE);
            }
            Float share = MATRICES.get(part);
            if (share == null) {
                common.step(rate);
            } else {
                common.stepOrthogonally(rate * share);
            }
        }
        compose();
    }

    private void compose() {
        for (int role = 0; role < SideRole.COUNT; role++) {
            for (Part part : Part.values()) {
                float[] whole = heads[role].of(part);
                System.arraycopy(shared[part.ordinal()].weights, 0, whole, 0, whole.length);
                Floats.addScaled(whole, 0, 1, own[role][part.ordinal()].weights, 0, whole.length);
                if (MATRICES.containsKey(part)) {
                    transposed[role][part.ordinal()] = Floats.transposed(whole, part.width);
                }
            }
        }
    }

    private static WeightTable[] tables(float decay) {
        return Arrays.stream(Part.values())
                .map(part -> new WeightTable(part.rows, part.width, decay))
                .toArray(WeightTable[]::new);
    }
}

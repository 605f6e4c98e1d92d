package fivefold.training.learning;

import fivefold.engine.builtin.board.Board;
import fivefold.engine.builtin.network.Neighbourhoods;
import fivefold.engine.builtin.network.Network;
import fivefold.game.Rule;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.IntStream;

/**
 * The network's rows while they are learned. Most lines are too rare to learn alone, so each half of a row is a sum of
 * <em>factors</em> that it shares with similar lines, with the other colour and with the other rules. The
 * sum is added to the row of the weights that learning began with.
 */
final class Rows {
    private static final int FEATURES = Network.FEATURES;
    private static final int HALF = FEATURES / 2;
    private static final int KEYS = Rule.values().length * Network.ROWS;
    private static final int PATTERNS = 16;
    private static final int PAIRS = PATTERNS * PATTERNS;
    private static final float DECAY = 0.1f;

    /** The two arms of each line. */
    private static final int[] ARMS = new int[Neighbourhoods.LINES];

    static {
        IntStream.range(0, 1 << 16)
                .filter(arms -> Neighbourhoods.isArm(arms & 0xFF) && Neighbourhoods.isArm(arms >>> 8))
                .forEach(arms -> ARMS[Neighbourhoods.line(arms, 0)] = arms);
    }

    /** The rows that the batch has used, in the order of their first use, and their gradients. */
    final float[] values = new float[KEYS * FEATURES];

    final float[] gradients = new float[KEYS * FEATURES];

    /** In the order of {@link #factorsOf}. */
    private final WeightTable[] tables;

    private final float[] inherited = new float[KEYS * FEATURES];

    private final int[][] factors = new int[KEYS][];
    private final int[] offsets = new int[KEYS];
    private final int[] used = new int[KEYS];
    private int count;

    private Rows() {
        WeightTable arms = new WeightTable(256, HALF, DECAY);
        tables = new WeightTable[] {
            new WeightTable(PATTERNS, HALF, DECAY),
            new WeightTable(PATTERNS, HALF, DECAY),
            new WeightTable(2 * PAIRS, HALF, DECAY),
            new WeightTable(SideRole.COUNT * PAIRS, HALF, 4 * DECAY),
            arms,
            arms,
            new WeightTable(Neighbourhoods.LINES, HALF, 4 * DECAY),
            new WeightTable(Neighbourhoods.LINES, HALF, 10 * DECAY)
        };
        Arrays.fill(offsets, -1);
    }

    static Rows random(Random random) {
        Rows rows = new Rows();
        rows.tables[0].randomise(random, 0.15);
        rows.tables[1].randomise(random, 0.15);
        return rows;
    }

    static Rows onTopOf(Function<Rule, Network> parent) {
        Rows rows = new Rows();
        int at = 0;
        for (Rule rule : Rule.values()) {
            Network network = parent.apply(rule);
            for (int index = 0; index < Network.ROWS * FEATURES; index++) {
                rows.inherited[at++] = (float) network.weight(index / FEATURES, index % FEATURES) / Network.ONE;
            }
        }
        return rows;
    }

    List<WeightTable> tables() {
        return Arrays.stream(tables).distinct().toList();
    }

    /** Where a row is in {@link #values}. */
    int offset(Rule rule, int row) {
        int key = rule.ordinal() * Network.ROWS + row;
        return offsets[key] >= 0 ? offsets[key] : compose(key, rule, row);
    }

    /** Passes the rows' gradients on to their factors. */
    void blameFactors() {
        for (int index = 0; index < count; index++) {
            int[] shared = factors[used[index]];
            for (int factor = 0; factor < shared.length; factor++) {
                tables[factor >>> 1].blame(shared[factor], 1, gradients, index * FEATURES + (factor & 1) * HALF);
            }
        }
    }

    /** Forgets the rows, as their factors have changed. */
    void clear() {
        Arrays.fill(gradients, 0, count * FEATURES, 0);
        while (count > 0) {
            offsets[used[--count]] = -1;
        }
    }

    byte[] quantised(Rule rule) {
        byte[] rows = new byte[Network.ROWS * FEATURES];
        for (int index = 0; index < rows.length; index++) {
            long steps = Math.round(values[offset(rule, index / FEATURES) + index % FEATURES] * Network.ONE);
            rows[index] = (byte) Math.max(Byte.MIN_VALUE, Math.min(Byte.MAX_VALUE, steps));
        }
        clear();
        return rows;
    }

    private int compose(int key, Rule rule, int row) {
        if (factors[key] == null) {
            int[][] sides = {factorsOf(rule, row, Board.BLACK), factorsOf(rule, row, Board.WHITE)};
            factors[key] = IntStream.range(0, 2 * tables.length)
                    .map(index -> sides[index & 1][index >>> 1])
                    .toArray();
        }
        int offset = count * FEATURES;
        used[count++] = key;
        offsets[key] = offset;
        System.arraycopy(inherited, key * FEATURES, values, offset, FEATURES);
        int[] shared = factors[key];
        for (int factor = 0; factor < shared.length; factor++) {
            tables[factor >>> 1].addRowTo(values, offset + (factor & 1) * HALF, shared[factor], 1);
        }
        Floats.quantise(values, offset);
        return offset;
    }

    private static int[] factorsOf(Rule rule, int row, int side) {
        int arms = ARMS[row % Neighbourhoods.LINES];
        int ours = LinePatterns.between(rule, side, arms & 0xFF, arms >>> 8);
        int theirs = LinePatterns.between(rule, side ^ 1, arms & 0xFF, arms >>> 8);
        int pair = ours * PATTERNS + theirs;
        int stones = (arms ^ (arms >>> 1)) & 0x5555;
        int seen = side == Board.BLACK ? arms : arms ^ (stones | (stones << 1));
        int withoutEnds = seen | 0xC0C0;
        return new int[] {
            ours,
            theirs,
            row / Neighbourhoods.LINES * PAIRS + pair,
            SideRole.of(rule, side).ordinal() * PAIRS + pair,
            seen & 0xFF,
            seen >>> 8,
            Neighbourhoods.line(withoutEnds, 0),
            Neighbourhoods.line(seen, 0)
        };
    }
}

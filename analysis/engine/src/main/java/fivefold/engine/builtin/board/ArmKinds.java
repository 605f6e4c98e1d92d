package fivefold.engine.builtin.board;

import fivefold.game.Rule;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/**
 * Numbers the halves of a {@link Window}, its <em>arms</em>, as each side sees them. Nothing behind an opposing stone
 * matters, so under a hundred kinds stand for all arms, and a table of their pairs stays in the processor's first cache.
 */
final class ArmKinds {
    private static final int KIND_BITS = 7;
    private static final int KINDS = 1 << KIND_BITS;
    private static final int ARMS = 1 << (2 * Window.REACH);
    private static final int UPPER_SHIFT = 2 * (Window.REACH + 1);

    /** Every index is less than this. An index holds the side and the kinds of both arms. */
    static final int INDEXES = 2 * KINDS * KINDS;

    /** The bits of a window that can change its pattern. */
    final int relevantPlaces;

    private final Rule rule;

    // What each arm adds to Black's index in the low half, and to White's in the high half.
    private final int[] lower = new int[ARMS];
    private final int[] upper = new int[ARMS];

    // For each side and kind, the arm that has only edge behind its block.
    private final int[][] plainLower = new int[2][];
    private final int[][] plainUpper = new int[2][];

    ArmKinds(Rule rule) {
        this.rule = rule;
        relevantPlaces = Window.within(rule == Rule.FREESTYLE ? Window.REACH - 1 : Window.REACH);
        for (int side = Board.BLACK; side <= Board.WHITE; side++) {
            plainLower[side] = number(side, -1, lower);
            plainUpper[side] = number(side, 1, upper);
        }
    }

    /** Black's index in the low half and White's in the high half. */
    int indexes(int window) {
        return lower[window & (ARMS - 1)] + upper[(window >>> UPPER_SHIFT) & (ARMS - 1)];
    }

    int index(int side, int window) {
        return (indexes(window) >>> (16 * side)) & 0xFFFF;
    }

    /** The window that stands for all with this index. */
    int plainWindow(int index) {
        int side = index >>> (2 * KIND_BITS);
        return plainLower[side][(index >>> KIND_BITS) % KINDS] | plainUpper[side][index % KINDS];
    }

    int[] plainWindows(int side) {
        int[] windows = new int[plainLower[side].length * plainUpper[side].length];
        int count = 0;
        for (int first : plainLower[side]) {
            for (int second : plainUpper[side]) {
                windows[count++] = first | second;
            }
        }
        return windows;
    }

    /** Adds one side's numbers for the arms in the direction of {@code step}, and returns an arm of each kind. */
    private int[] number(int side, int step, int[] parts) {
        Map<Integer, Integer> kinds = new HashMap<>();
        int[] plain = new int[KINDS];
        for (int arm = 0; arm < ARMS; arm++) {
            int window = hideBeyondBlock(side, (step < 0 ? arm : arm << UPPER_SHIFT) & relevantPlaces, step);
            kinds.putIfAbsent(window, kinds.size());
            int kind = kinds.getOrDefault(window, 0);
            plain[kind] = window;
            parts[arm] |= (step < 0 ? (side * KINDS + kind) * KINDS : kind) << (16 * side);
        }
        return Arrays.copyOf(plain, kinds.size());
    }

    private int hideBeyondBlock(int side, int window, int step) {
        for (int offset = step; Math.abs(offset) <= Window.REACH; offset += step) {
            int place = Window.at(window, offset);
            if (place != Window.FREE && place != Window.stoneOf(side)) {
                // Only Caro tells a stone from the edge.
                return Window.withEdgeFrom(window, rule == Rule.CARO ? offset + step : offset, step);
            }
        }
        return window;
    }
}

package fivefold.engine.builtin.model;

import fivefold.engine.builtin.board.Cells;
import fivefold.engine.builtin.board.Pattern;
import fivefold.engine.builtin.board.Threat;
import java.util.function.IntConsumer;

/** The places of the weights. A value or a promise is a sum of weights, so the engine and its trainer share these. */
public final class Terms {
    private static final int PATTERNS = Pattern.values().length;
    public static final int THREATS = Threat.values().length;

    /** A cross is described by its patterns, each pair of them, and its threat. */
    private static final int PAIRS = PATTERNS;

    private static final int THREAT = PAIRS + PATTERNS * (PATTERNS + 1) / 2;
    private static final int CROSS = THREAT + THREATS;

    /** The first few cells with a threat count apart: one can be blocked, two seldom can. */
    static final int MOST_COUNTED = 3;

    public static final int MOVER_CROSS = 0;
    public static final int WAITER_CROSS = CROSS;
    private static final int COUNTS = 2 * CROSS;
    private static final int STRONGEST = COUNTS + 2 * THREATS * (MOST_COUNTED + 1);
    public static final int TEMPO = STRONGEST + THREATS * THREATS;
    public static final int OF_VALUE = TEMPO + 1;

    static final int FARTHEST = 5;
    private static final int OFFSETS = (FARTHEST + 1) * (FARTHEST + 2) / 2;

    public static final int MADE_CROSS = 0;
    public static final int TAKEN_CROSS = CROSS;
    private static final int CONTEST = 2 * CROSS;
    private static final int NEARNESS = CONTEST + THREATS * THREATS;
    public static final int OF_PROMISE = NEARNESS + 2 * OFFSETS;

    private Terms() {}

    /** Patterns short of a two count only in pairs with better ones, or a value would grow with the board's size. */
    public static void ofCross(int first, int cross, Threat threat, IntConsumer terms) {
        for (int one = 0; one < Cells.DIRECTIONS; one++) {
            int pattern = Pattern.in(cross, one).ordinal();
            if (pattern >= Pattern.TWO.ordinal()) {
                terms.accept(first + pattern);
            }
            for (int other = 0; other < one; other++) {
                int partner = Pattern.in(cross, other).ordinal();
                if (Math.max(pattern, partner) >= Pattern.TWO.ordinal()) {
                    terms.accept(first + PAIRS + pair(pattern, partner));
                }
            }
        }
        if (threat != Threat.NONE) {
            terms.accept(first + THREAT + threat.ordinal());
        }
    }

    /** On how many cells the mover, as role 0, or the other side can make a threat. */
    public static int count(int role, int threat, int cells) {
        return COUNTS + (role * THREATS + threat) * (MOST_COUNTED + 1) + Math.min(cells, MOST_COUNTED);
    }

    /** The strongest threats that the two sides can make. */
    public static int strongest(int movers, int waiters) {
        return STRONGEST + movers * THREATS + waiters;
    }

    /** The threat that a move makes, and the one that it takes from the opponent. */
    public static int contest(int made, int taken) {
        return CONTEST + made * THREATS + taken;
    }

    /** Where a move lies from the one made so many plies ago, 1 or 2. */
    public static int nearness(int pliesAgo, int cell, int earlier) {
        int across = Math.min(FARTHEST, Math.abs(Cells.column(cell) - Cells.column(earlier)));
        int up = Math.min(FARTHEST, Math.abs(Cells.row(cell) - Cells.row(earlier)));
        return NEARNESS + (pliesAgo - 1) * OFFSETS + pair(across, up);
    }

    private static int pair(int one, int other) {
        int larger = Math.max(one, other);
        return larger * (larger + 1) / 2 + Math.min(one, other);
    }
}

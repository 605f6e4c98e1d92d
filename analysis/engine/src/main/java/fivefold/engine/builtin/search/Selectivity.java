package fivefold.engine.builtin.search;

import fivefold.engine.builtin.board.Threat;
import fivefold.engine.builtin.network.Evaluator;
import java.util.Arrays;
import java.util.function.ToIntFunction;

/** How much of the tree the search leaves out, for one choice of each {@link SearchParameter}. */
public final class Selectivity {
    public static final Selectivity TUNED = new Selectivity(setting -> setting.value);

    /** Depths are counted in eighths of a ply. */
    static final int PLY = 8;

    private static final int ROOT_REDUCTION = 45;
    private static final float[] LOGS = new float[1024];

    static {
        for (int number = 1; number < LOGS.length; number++) {
            LOGS[number] = (float) Math.log(number);
        }
    }

    private final int[] values;

    public Selectivity(ToIntFunction<SearchParameter> choice) {
        values = Arrays.stream(SearchParameter.values()).mapToInt(choice).toArray();
    }

    int of(SearchParameter setting) {
        return values[setting.ordinal()];
    }

    int safeLead(int depth) {
        return depth
                * (of(SearchParameter.SAFE_LEAD) * PLY + of(SearchParameter.SAFE_LEAD_GROWTH) * depth)
                / (PLY * PLY);
    }

    /** The value of a node that goes unsearched for its lead. A search would seldom bear out all of it. */
    int believed(int estimate, int beta, int depth) {
        return depth == 0
                ? estimate
                : beta + (estimate - beta) * Math.min(100, of(SearchParameter.LEAD_BELIEVED)) / 100;
    }

    int hopelessDeficit(int depth) {
        return depth
                * (of(SearchParameter.HOPELESS_DEFICIT) * PLY + of(SearchParameter.HOPELESS_DEFICIT_GROWTH) * depth)
                / (PLY * PLY);
    }

    /** The depth to take off a node that is seldom important, as the table knows nothing of it, or little. */
    int whenUnknown(int depth, long entry, boolean principal) {
        if (principal) {
            return TableEntry.depth(entry) + 4 * PLY < depth ? of(SearchParameter.STALE_SHORTENING) : 0;
        }
        return entry == TableEntry.NONE && depth > 3 * PLY ? of(SearchParameter.UNKNOWN_SHORTENING) : 0;
    }

    /** The depth to take off the moves that follow one which has raised alpha to this value. */
    int whenRaised(int depth, int value) {
        return depth > 2 * PLY && !Values.isDecisive(value) ? of(SearchParameter.RAISED_SHORTENING) : 0;
    }

    /** Whether the table's move was found good by a search deep enough to test the others against. */
    boolean maySingleOut(int depth, long entry) {
        return depth >= of(SearchParameter.SINGULAR_DEPTH)
                && TableEntry.says(entry, TableEntry.AT_LEAST)
                && TableEntry.depth(entry) + 3 * PLY >= depth
                && !Values.isDecisive(TableEntry.value(entry));
    }

    /** Whether a node that has a move which does not lose should do without this one. */
    boolean isTooLate(int depth, int tried, int gap, boolean principal) {
        boolean tooMany = 10 * tried
                >= of(principal ? SearchParameter.PRINCIPAL_MOVES : SearchParameter.MOVES)
                        + of(SearchParameter.MOVES_A_PLY) * depth / PLY;
        return tooMany
                || (!principal
                        && gap > of(SearchParameter.WIDEST_GAP) + of(SearchParameter.WIDEST_GAP_A_PLY) * depth / PLY);
    }

    /** Unlikely moves at the root take turns, a few at each depth. */
    static boolean sitsOut(int plies, int tried) {
        return tried > 6 + 2 * plies && (plies < 8 || (tried + plies) % 8 != 0);
    }

    /** By how many plies the first look at a root move is cut short, after others were tried. */
    static int rootReduction(int plies, int tried) {
        return (int) (ROOT_REDUCTION * lateness(plies * PLY, tried)) / 100;
    }

    /** The same below the root, in parts of a ply. */
    int reduction(int depth, int tried, MovePicker picker, Threat made, boolean principal, boolean cutting) {
        int hundredths = (int) (of(SearchParameter.LATE_REDUCTION) * lateness(depth, tried))
                + of(SearchParameter.GAP_REDUCTION) * picker.gap() / Evaluator.PROMISE_LOG_ODDS
                + (principal
                        ? of(SearchParameter.PRINCIPAL_REDUCTION)
                        : cutting ? of(SearchParameter.CUTTING_REDUCTION) : 0)
                + forThreat(made);
        int percent = picker.isThreatened() && made != Threat.FOUR ? of(SearchParameter.DEFENCE_REDUCTION) : 100;
        int reduction = PLY * hundredths * percent / (100 * 100);
        return reduction < PLY / 2 ? 0 : reduction;
    }

    private int forThreat(Threat made) {
        if (made == Threat.FOUR || made == Threat.OPEN_THREE) {
            return of(made == Threat.FOUR ? SearchParameter.FOUR_REDUCTION : SearchParameter.THREE_REDUCTION);
        }
        return made.isAtLeast(Threat.THREE_PLUS) ? of(SearchParameter.STRONG_THREAT_REDUCTION) : 0;
    }

    private static float lateness(int depth, int tried) {
        return LOGS[depth / PLY + 1] * LOGS[tried + 1];
    }
}

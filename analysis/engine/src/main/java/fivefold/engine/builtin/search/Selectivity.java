package fivefold.engine.builtin.search;

import fivefold.engine.builtin.board.Threat;
import fivefold.engine.builtin.network.Evaluator;

/**
 * How much of the tree the search leaves out. These numbers trade width for depth, and were tuned in self-play; no proof
 * depends on them. A <em>gap</em> is how much less a move promises than the node's most promising one.
 */
final class Selectivity {
    /** Depths are counted in eighths of a ply. */
    static final int PLY = 8;

    /** The depth that it costs to answer a threat, which is little of a choice. */
    static final int DEFENCE_COST = 5;

    private static final float[] LOGS = new float[1024];

    static {
        for (int number = 1; number < LOGS.length; number++) {
            LOGS[number] = (float) Math.log(number);
        }
    }

    private Selectivity() {}

    /** How far above beta an estimate must be for the node to go unsearched. */
    static int safeLead(int depth) {
        return depth * (62 * PLY + 6 * depth) / (PLY * PLY);
    }

    /** How far below alpha an estimate must be for only fours to be searched. */
    static int hopelessDeficit(int depth) {
        return depth * (100 * PLY + 20 * depth) / (PLY * PLY);
    }

    /** The depth for a node that no earlier search thought worth storing, and that is seldom important. */
    static int whenUnknown(int depth) {
        return depth > 3 * PLY ? depth - PLY / 2 : depth;
    }

    /** Whether a node that has a move which does not lose should do without this one. */
    static boolean isTooLate(int depth, int tried, int gap, boolean principal) {
        boolean tooMany = 10 * tried >= (principal ? 83 : 33) + 13 * depth / PLY;
        return tooMany || (!principal && gap > 162 + 28 * depth / PLY);
    }

    /** Unlikely moves at the root take turns, a few at each depth. */
    static boolean sitsOut(int plies, int tried) {
        return tried > 6 + 2 * plies && (plies < 8 || (tried + plies) % 8 != 0);
    }

    /** By how many plies the first look at a root move is cut short, after others were tried. */
    static int rootReduction(int plies, int tried) {
        return lateness(plies * PLY, tried) / 100;
    }

    /** The same below the root, in parts of a ply. */
    static int reduction(int depth, int tried, MovePicker picker, Threat made, boolean principal, boolean cutting) {
        int hundredths = lateness(depth, tried)
                + 35 * picker.gap() / Evaluator.PROMISE_LOG_ODDS
                + (principal ? -72 : cutting ? 25 : 0)
                + (made == Threat.FOUR ? 85 : made.isAtLeast(Threat.THREE_PLUS) ? -100 : 0);
        int reduction = PLY * hundredths / (picker.isThreatened() && made != Threat.FOUR ? 220 : 100);
        return reduction < PLY / 2 ? 0 : reduction;
    }

    /** In hundredths of a ply. */
    private static int lateness(int depth, int tried) {
        return (int) (45 * LOGS[depth / PLY + 1] * LOGS[tried + 1]);
    }
}

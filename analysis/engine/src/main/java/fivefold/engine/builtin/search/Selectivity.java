package fivefold.engine.builtin.search;

/** How much of the tree the search leaves out. These numbers trade width for depth; no proof depends on them. */
final class Selectivity {
    private static final int TABLE_SIZE = 64;
    private static final int[] REDUCTIONS = new int[TABLE_SIZE * TABLE_SIZE];

    static {
        for (int depth = 1; depth < TABLE_SIZE; depth++) {
            for (int tried = 1; tried < TABLE_SIZE; tried++) {
                REDUCTIONS[depth * TABLE_SIZE + tried] = (int) (0.4 + 0.6 * Math.log(depth) * Math.log(tried + 1));
            }
        }
    }

    private Selectivity() {}

    /** How far above beta an estimate must be for the node to go unsearched. */
    static int safeLead(int depth) {
        return depth * (70 + 6 * depth);
    }

    /** How far below alpha an estimate must be for only fours to be searched. */
    static int hopelessDeficit(int depth) {
        return depth * (120 + 40 * depth);
    }

    /** How many moves a node tries, once one of them does not lose. */
    static int width(int depth, boolean principal) {
        return (principal ? 8 : 3) + 2 * depth;
    }

    /** By how many plies the first look at a move is cut short, after others were tried. */
    static int reduction(int depth, int tried) {
        return REDUCTIONS[Math.min(depth, TABLE_SIZE - 1) * TABLE_SIZE + Math.min(tried, TABLE_SIZE - 1)];
    }
}

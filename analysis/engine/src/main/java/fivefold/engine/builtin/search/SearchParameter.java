package fivefold.engine.builtin.search;

/**
 * The numbers that trade a search's width for depth. No proof depends on them. Self-play tunes them, by trying each a
 * {@link #step} higher and lower.
 *
 * <p>Depths are in eighths of a ply and reductions in hundredths. A <em>gap</em> is how much less a move promises than
 * the node's most promising one.
 */
public enum SearchParameter {
    /** For each ply of depth, how far above beta an estimate must be for the node to go unsearched. */
    SAFE_LEAD(62, 20),
    SAFE_LEAD_GROWTH(6, 4),
    /** The percentage of such a lead that is believed. */
    LEAD_BELIEVED(64, 25),
    /** For each ply of depth, how far below alpha an estimate must be for only fours to be searched. */
    HOPELESS_DEFICIT(110, 35),
    HOPELESS_DEFICIT_GROWTH(21, 12),

    /** The depth that it costs to answer a threat, which is little of a choice. */
    DEFENCE_COST(5, 2),
    /** The depth taken off a node that no earlier search thought worth storing. */
    UNKNOWN_SHORTENING(4, 4),
    /** The same for a principal node of which the table knows little. */
    STALE_SHORTENING(5, 4),
    /** The depth taken off the remaining moves once one has raised alpha. */
    RAISED_SHORTENING(4, 4),

    /** The depth from which the table's move is tested for being the only good one. */
    SINGULAR_DEPTH(50, 14),
    /** For each ply of depth, by how much it must then lead all others. */
    SINGULAR_MARGIN(8, 8),
    SINGULAR_EXTENSION(6, 4),
    /** The depth taken off that move if the test finds a second one that reaches beta. */
    SECOND_CUT_SHORTENING(8, 6),

    // In tenths, how many moves a node tries.
    MOVES(29, 12),
    PRINCIPAL_MOVES(78, 28),
    MOVES_A_PLY(12, 6),
    /** The gap past which no move is tried. */
    WIDEST_GAP(159, 45),
    WIDEST_GAP_A_PLY(23, 12),

    /** The reduction for the logarithms of the depth and of the moves tried. */
    LATE_REDUCTION(40, 18),
    /** The reduction for being e times less likely than the first move. */
    GAP_REDUCTION(38, 15),
    PRINCIPAL_REDUCTION(-83, 50),
    CUTTING_REDUCTION(4, 45),
    FOUR_REDUCTION(82, 55),
    THREE_REDUCTION(-25, 50),
    STRONG_THREAT_REDUCTION(-110, 55),
    /** The percentage of its reduction that a defence gets. */
    DEFENCE_REDUCTION(46, 22),

    // What is added to the promise of a move that has refuted others.
    KILLER_BONUS(83, 45),
    COUNTER_BONUS(38, 35),
    HISTORY_BONUS(92, 55);

    public final int value;
    public final int step;

    SearchParameter(int value, int step) {
        this.value = value;
        this.step = step;
    }
}

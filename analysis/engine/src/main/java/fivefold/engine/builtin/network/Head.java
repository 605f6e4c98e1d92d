package fivefold.engine.builtin.network;

import fivefold.engine.builtin.board.Board;
import fivefold.engine.builtin.board.Cells;
import fivefold.engine.builtin.board.Threat;
import java.util.List;

/**
 * The layers above the cells' features, for one side to move. Matrices hold one input's weights after another's.
 *
 * <p>The features, summed over the board, feed a hidden layer, and that gives the value. It also gives the
 * <em>taste</em>: how much each feature of a cell speaks for a move there, in this position.
 */
public final class Head {
    public static final int HIDDEN = 32;

    // Log odds and the hidden layer are in fixed point, with so many bits after it.
    public static final int SUM_BITS = 18;
    public static final int HIDDEN_BITS = 6;
    public static final int OUTPUT_BITS = 16;
    public static final int TASTE_BITS = 4;

    private static final int THREATS = Threat.FIVE.ordinal() + 1;
    private static final int FARTHEST = 7;
    private static final int SPAN = FARTHEST + 1;

    public static final int SITUATIONS = THREATS * THREATS;
    public static final int NEARNESSES = 4 * SPAN * SPAN;

    public final int[] hiddenWeights = new int[Network.FEATURES * HIDDEN];

    /** For each {@link #situation}. */
    public final int[] hiddenBiases = new int[SITUATIONS * HIDDEN];

    public final int[] valueWeights = new int[HIDDEN];
    public final int[] tasteWeights = new int[HIDDEN * Network.FEATURES];

    /** For a calm position, and then for answering a threat. */
    public final int[] tasteBiases = new int[2 * Network.FEATURES];

    /** A promise for each {@link #nearness}. */
    public final int[] nearnesses = new int[NEARNESSES];

    /** The strongest threat that each side could make, which a sum over the board blurs. */
    public static int situation(Board board) {
        return board.strongest(board.mover()) * THREATS + board.strongest(board.mover() ^ 1);
    }

    /** Where a cell lies from the last move or the one before it. */
    public static int nearness(boolean threatened, int pliesAgo, int cell, int move) {
        int across = Math.min(FARTHEST, Math.abs(Cells.column(cell) - Cells.column(move)));
        int up = Math.min(FARTHEST, Math.abs(Cells.row(cell) - Cells.row(move)));
        return (((threatened ? 2 : 0) + pliesAgo - 1) * SPAN + Math.max(across, up)) * SPAN + Math.min(across, up);
    }

    List<int[]> parts() {
        return List.of(hiddenWeights, hiddenBiases, valueWeights, tasteWeights, tasteBiases, nearnesses);
    }
}

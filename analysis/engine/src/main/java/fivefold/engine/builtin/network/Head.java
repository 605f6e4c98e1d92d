package fivefold.engine.builtin.network;

import fivefold.engine.builtin.board.Board;
import fivefold.engine.builtin.board.Cells;
import fivefold.engine.builtin.board.Threat;
import java.util.Arrays;
import java.util.List;

/**
 * The layers above the cells' features, for one side to move, whose own half of the features comes first.
 *
 * <p>The features, summed over the board, feed a hidden layer, and that a second one. Both give the value and the draw
 * output. The first also gives the <em>taste</em>: how much each feature of a cell speaks for a move there.
 */
public final class Head {
    /** The units of each hidden layer. */
    public static final int UNITS = 32;

    /** Brings the board's totals to about the size of a cell's features. */
    public static final float TOTALS_SCALE = 1f / 8;

    private static final int THREATS = Threat.FIVE.ordinal() + 1;
    private static final int FARTHEST = 7;
    private static final int SPAN = FARTHEST + 1;

    /** A table of weights. A matrix has a row for each input. */
    public enum Part {
        HIDDEN(Network.FEATURES, UNITS),
        HIDDEN_BIASES(1, UNITS),
        /** Further biases, for each {@link #situation}. */
        SITUATIONS(THREATS * THREATS, UNITS),
        SECOND(UNITS, UNITS),
        SECOND_BIASES(1, UNITS),
        /** From the units of both layers to the log odds of a win. */
        VALUE(1, 2 * UNITS),
        /** From the same to the log odds that what the weaker side scores comes from a draw. */
        DRAW(1, 2 * UNITS),
        TASTE(UNITS, Network.FEATURES),
        /** For a calm position, and then for answering a threat. */
        TASTE_BIASES(2, Network.FEATURES),
        /** Log odds of a move for each {@link #nearness}. */
        NEARNESSES(1, 4 * SPAN * SPAN);

        public final int rows;
        public final int width;

        Part(int rows, int width) {
            this.rows = rows;
            this.width = width;
        }
    }

    private final float[][] parts = Arrays.stream(Part.values())
            .map(part -> new float[part.rows * part.width])
            .toArray(float[][]::new);

    public float[] of(Part part) {
        return parts[part.ordinal()];
    }

    /** From the order in which a side sees the features to the network's, or back. */
    public static int turned(int feature, int mover) {
        int moved = feature + mover * Network.FEATURES / 2;
        return moved < Network.FEATURES ? moved : moved - Network.FEATURES;
    }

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

    List<float[]> parts() {
        return List.of(parts);
    }
}

package fivefold.session.board;

/**
 * The part of a record's tab that its board takes. It depends on nothing but the tab's size, so the board keeps its own
 * whatever is shown with it.
 *
 * @param beside whether the rest lies to the right of the board, and not below it
 */
public record BoardRoom(int width, int height, boolean beside) {
    /** With its evaluation bar, a board is this much wider than high. */
    private static final double SHAPE = 1.04;

    /** The larger of the boards that leave a column of this width, or a band of this height. */
    public static BoardRoom in(int width, int height, int column, int band) {
        int besideWidth = Math.max(0, Math.min(width - column, (int) (height * SHAPE)));
        int belowHeight = Math.max(0, Math.min(height - band, (int) (width / SHAPE)));
        return besideWidth / SHAPE >= belowHeight
                ? new BoardRoom(besideWidth, height, true)
                : new BoardRoom(width, belowHeight, false);
    }
}

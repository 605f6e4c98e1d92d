package fivefold.study.atlas;

import fivefold.game.Point;
import fivefold.game.opening.Opening;

/** How Black's two stones stand to each other in an opening, which is what gives it its character. */
public enum OpeningShape {
    /** Side by side, in a line that White is not in. */
    OPEN_TWO,
    /** The same with an empty point between them. */
    SPLIT_TWO,
    /** In one line, with White's stone at its end. */
    BLOCKED_TWO,
    /** In one line, with White's stone between them. */
    CUT,
    KNIGHTS_MOVE;

    public static OpeningShape of(Opening opening) {
        Point centre = (Point) opening.moves().get(0);
        Point white = (Point) opening.moves().get(1);
        Point black = (Point) opening.moves().get(2);
        int across = black.column() - centre.column();
        int up = black.row() - centre.row();
        if (Math.abs(across * up) == 2) {
            return KNIGHTS_MOVE;
        }
        int whiteAcross = white.column() - centre.column();
        int whiteUp = white.row() - centre.row();
        if (whiteAcross * up == whiteUp * across) {
            return whiteAcross * across + whiteUp * up > 0 ? CUT : BLOCKED_TWO;
        }
        return Math.max(Math.abs(across), Math.abs(up)) == 1 ? OPEN_TWO : SPLIT_TWO;
    }
}

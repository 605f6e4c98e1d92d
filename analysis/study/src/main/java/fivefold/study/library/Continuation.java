package fivefold.study.library;

import fivefold.game.Point;
import fivefold.game.study.Signpost;

/**
 * A move from the position on the board to one that is stored.
 *
 * @param point as it is seen
 * @param place where the move leads
 * @param signed the node whose board text is shown, and edited: the same position, perhaps at another place
 * @param movesBelow the most that are stored below the position at any one place
 */
public record Continuation(Point point, Kind kind, Place place, Place signed, long movesBelow) {
    Continuation(Point point, Kind kind, Place place) {
        this(point, kind, place, place, place.node().movesBelow());
    }

    /** How a move comes to be known. */
    public enum Kind {
        /** It is a child of the present node. */
        OWN,
        /** Its position is stored turned, or in another move order. */
        ELSEWHERE,
        /** The board is symmetric, and the move mirrors another continuation. */
        TWIN
    }

    public Signpost signpost() {
        return signed.signpost();
    }
}

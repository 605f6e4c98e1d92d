package fivefold.study.find;

import fivefold.game.Point;
import fivefold.game.study.Chapter;
import fivefold.game.study.NodePath;
import java.util.List;

/** Something to look for. */
public sealed interface Query permits TextQuery, PositionQuery, ShapeQuery {
    /** Reports the matches in one chapter, and the moves that it gets past. It stops on an interrupt. */
    void search(Chapter chapter, Matches matches);

    /** Takes what a query finds. */
    interface Matches {
        /**
         * One match.
         *
         * @param excerpt words that show it
         * @param points those to highlight on the board
         */
        void add(NodePath path, String excerpt, List<Point> points);

        /** So many more moves have been looked at or ruled out. */
        void passed(long moves);
    }
}

package fivefold.game.scene;

import fivefold.game.Move;
import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.study.Marks;
import fivefold.game.study.Node;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * All that a picture of the board can show.
 *
 * @param moves those that led to the position, the last one last
 * @param node the tree's node for the position, with its marks and continuations
 */
public record BoardState(Position position, List<Move> moves, Node node, Scores scores) {
    public @Nullable Point lastStone() {
        return !moves.isEmpty() && moves.get(moves.size() - 1) instanceof Point point ? point : null;
    }

    /** Whether the author drew a symbol or a label on the point, which other figures then keep clear of. */
    public boolean isMarked(Point point) {
        Marks marks = node.notes().marks();
        return marks.symbols().containsKey(point) || marks.labels().containsKey(point);
    }
}

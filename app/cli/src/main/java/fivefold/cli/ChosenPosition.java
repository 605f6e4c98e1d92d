package fivefold.cli;

import fivefold.game.Move;
import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.Side;
import fivefold.game.opening.Opening;
import fivefold.game.study.Chapter;
import fivefold.game.study.Node;
import fivefold.game.study.NodePath;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A position, the moves that led to it from {@code start}, and the node with its notes. */
record ChosenPosition(Position start, List<Move> moves, Position position, Node node) {
    static ChosenPosition in(Chapter chapter, NodePath path) {
        return new ChosenPosition(
                chapter.start(),
                chapter.root().movesAlong(path),
                chapter.positionAt(path),
                chapter.root().at(path));
    }

    @Nullable
    Move lastMove() {
        return moves.isEmpty() ? null : moves.get(moves.size() - 1);
    }

    @Nullable
    Opening opening() {
        return Opening.of(start, moves);
    }

    /** The points that the side to move may not play. */
    List<Point> forbidden() {
        return position.outcome() == null && position.toMove() == Side.BLACK ? position.forbiddenPoints() : List.of();
    }
}

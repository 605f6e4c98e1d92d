package fivefold.training.selfplay;

import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.Rule;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Moves from the empty board, with the position after each. */
final class Line {
    private final @Nullable Line previous;
    private final List<Point> moves;
    private final Position position;

    private Line(@Nullable Line previous, List<Point> moves, Position position) {
        this.previous = previous;
        this.moves = moves;
        this.position = position;
    }

    static Line empty(Rule rule, int size) {
        return new Line(null, List.of(), Position.empty(rule, size));
    }

    Line then(Point move) {
        List<Point> longer = new ArrayList<>(moves);
        longer.add(move);
        return new Line(this, longer, position.play(move));
    }

    Line previous() {
        return Objects.requireNonNull(previous, "the line is empty");
    }

    List<Point> moves() {
        return moves;
    }

    Point lastMove() {
        return moves.get(moves.size() - 1);
    }

    int length() {
        return moves.size();
    }

    Position position() {
        return position;
    }
}

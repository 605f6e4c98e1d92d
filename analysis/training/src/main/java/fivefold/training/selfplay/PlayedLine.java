package fivefold.training.selfplay;

import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.Result;
import fivefold.game.Rule;
import fivefold.training.games.PlayedGame;
import fivefold.training.games.SearchLabel;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Moves from the empty board, with the position after each. */
final class PlayedLine {
    private final @Nullable PlayedLine previous;
    private final List<Point> moves;
    private final Position position;

    private PlayedLine(@Nullable PlayedLine previous, List<Point> moves, Position position) {
        this.previous = previous;
        this.moves = moves;
        this.position = position;
    }

    static PlayedLine empty(Rule rule, int size) {
        return new PlayedLine(null, List.of(), Position.empty(rule, size));
    }

    PlayedLine then(Point move) {
        List<Point> longer = new ArrayList<>(moves);
        longer.add(move);
        return new PlayedLine(this, longer, position.play(move));
    }

    /** The labels are those of the last moves. */
    PlayedGame asGame(List<SearchLabel> labels, @Nullable Result result) {
        return new PlayedGame(position.rule(), position.size(), List.copyOf(moves), List.copyOf(labels), result);
    }

    PlayedLine previous() {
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

package fivefold.formats.moves;

import fivefold.game.Move;
import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.Rule;
import fivefold.game.Side;
import java.util.List;
import java.util.stream.Stream;

/**
 * A game that is given whole, by a link or by stones.
 *
 * @param size 0 if none is given
 * @param leftOut what else was given
 */
record Diagram(int size, List<Point> black, List<Point> white, Side first, List<Move> moves, List<String> leftOut) {
    static Diagram of(int size, List<Move> moves) {
        return new Diagram(size, List.of(), List.of(), Side.BLACK, moves, List.of());
    }

    Position start(Rule rule, Board board) {
        return Position.setUp(
                rule,
                board.size(),
                black.stream().map(board::placed).toList(),
                white.stream().map(board::placed).toList(),
                first);
    }

    Stream<Move> everyMove() {
        return Stream.of(black, white, moves).flatMap(List::stream);
    }
}

package fivefold.formats.moves;

import fivefold.game.Move;
import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.Rule;
import fivefold.game.Side;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The stones that a game begins with, and any moves that are given with them, as by a link.
 *
 * @param size 0 if none is given
 * @param turn null if it is not said
 * @param rule null if it is not said
 */
record SetUp(
        int size,
        List<Point> black,
        List<Point> white,
        @Nullable Side turn,
        List<Move> moves,
        @Nullable Rule rule) {
    static final SetUp EMPTY = ofMoves(0, List.of());

    static SetUp ofMoves(int size, List<Move> moves) {
        return new SetUp(size, List.of(), List.of(), Side.BLACK, moves, null);
    }

    SetUp withTurn(@Nullable Side other) {
        return new SetUp(size, black, white, other, moves, rule);
    }

    SetUp withRule(Rule other) {
        return new SetUp(size, black, white, turn, moves, other);
    }

    /** Whether moves in turn, Black's first, give so many stones of each colour. */
    boolean isBalanced() {
        return black.size() == white.size() || black.size() == white.size() + 1;
    }

    Position start(Rule preferred, AssumedBoard board) {
        return Position.setUp(
                preferred,
                board.size(),
                black.stream().map(board::placed).toList(),
                white.stream().map(board::placed).toList(),
                turn != null ? turn : black.size() > white.size() ? Side.WHITE : Side.BLACK);
    }

    Stream<Move> everyMove() {
        return Stream.of(black, white, moves).flatMap(List::stream);
    }

    /** Whether these are the stones at some point of a game. */
    boolean arisesIn(List<Move> game) {
        int count = black.size() + white.size();
        List<Set<Move>> stones = List.of(new HashSet<>(), new HashSet<>());
        for (int ply = 0;
                ply < game.size() && stones.get(0).size() + stones.get(1).size() < count;
                ply++) {
            if (game.get(ply) instanceof Point point) {
                stones.get(ply % 2).add(point);
            }
        }
        return count > 0 && moves.isEmpty() && stones.equals(List.of(Set.copyOf(black), Set.copyOf(white)));
    }
}

package fivefold.coach.puzzles;

import fivefold.game.Move;
import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.PositionKey;
import fivefold.game.study.Node;
import fivefold.game.symmetry.RunningKey;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A proof's moves by position, since its tree goes on only in the first of the lines that reach one. */
final class ProofMoves {
    private final Map<PositionKey, List<Move>> moves = new HashMap<>();

    ProofMoves(Position position, Node proof) {
        add(RunningKey.of(position), proof);
    }

    /** The winner's moves, or the defences with the hardest first. None outside the proof. */
    List<Point> at(Position position) {
        RunningKey key = RunningKey.of(position);
        return moves.getOrDefault(key.key(), List.of()).stream()
                .map(key::seen)
                .filter(Point.class::isInstance)
                .map(Point.class::cast)
                .toList();
    }

    /** The proof's line against the hardest defence. */
    List<Point> lineFrom(Position position) {
        List<Point> line = new ArrayList<>();
        Position end = position;
        for (List<Point> next = at(end); !next.isEmpty(); next = at(end)) {
            line.add(next.get(0));
            end = end.play(next.get(0));
        }
        return line;
    }

    private void add(RunningKey key, Node node) {
        List<Node> children = node.children();
        if (!children.isEmpty()) {
            moves.putIfAbsent(
                    key.key(),
                    children.stream().map(child -> key.canonical(child.move())).toList());
            children.forEach(child -> add(key.after(child.move()), child));
        }
    }
}

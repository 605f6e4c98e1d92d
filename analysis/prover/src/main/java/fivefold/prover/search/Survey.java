package fivefold.prover.search;

import fivefold.game.Move;
import fivefold.game.Position;
import fivefold.game.Side;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * What the search knows of one position's moves. None of it has been verified.
 *
 * @param attacker the side that it is trying to prove the win for
 * @param winRate the best estimate so far, for the attacker
 * @param moves those that have been tried, each with its mirror images
 * @param line where the search works from here: the attacker's likeliest moves and the hardest defences
 */
public record Survey(Position position, Side attacker, double winRate, Map<Move, Tried> moves, List<Move> line) {
    /** How a move stands. */
    public enum State {
        /** The attacker wins after it. */
        WON,
        OPEN,
        /** The attacker does not win after it. */
        FAILED
    }

    /** The win rate is the attacker's. */
    public record Tried(State state, double winRate) {}

    static Survey of(ProofGraph graph, Position position, Side attacker) {
        GraphPlace place = GraphPlace.of(position, attacker);
        GraphNode node = graph.find(place);
        if (node == null) {
            return new Survey(position, attacker, 0.5, Map.of(), List.of());
        }
        Map<Move, Tried> moves = new HashMap<>();
        Stream.<Move>concat(position.freePoints().stream(), Stream.of(Move.PASS))
                .forEach(move -> {
                    Edge edge = node.edgeOf(place.canonical(move));
                    if (edge != null) {
                        moves.put(
                                move,
                                new Tried(
                                        edge.cost == 0 ? State.WON : edge.isOpen() ? State.OPEN : State.FAILED,
                                        edge.winRate));
                    } else if (node.isFolded(place.canonical(move))) {
                        moves.put(move, new Tried(State.WON, 1));
                    }
                });
        return new Survey(position, attacker, node.winRate(), Map.copyOf(moves), lineFrom(graph, place));
    }

    private static List<Move> lineFrom(ProofGraph graph, GraphPlace start) {
        List<Move> line = new ArrayList<>();
        GraphPlace place = start;
        for (GraphNode node = graph.find(place); node != null && !node.edges.isEmpty(); node = graph.find(place)) {
            Edge edge = node.attacking
                    ? Collections.min(node.edges, Comparator.comparingDouble(Edge::costToChoose))
                    : Collections.max(
                            node.edges,
                            Comparator.comparingDouble((Edge one) -> one.cost).thenComparingDouble(one -> one.work));
            line.add(place.moveOf(edge));
            place = place.after(place.moveOf(edge));
        }
        return List.copyOf(line);
    }
}

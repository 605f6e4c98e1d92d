package fivefold.prover.search;

import fivefold.game.Move;
import fivefold.game.Outcome;
import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.Result;
import fivefold.game.symmetry.Symmetries;
import java.util.HashSet;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The two jobs that grow the graph at a node: choosing a move for the attacker, and trying defences. */
final class Growth {
    /** The moves that the engine did not choose get a turn once its choice has become so many times as dear. */
    private static final double HANDICAP_OF_OTHER_MOVES = 3;

    /** Once the defences cost so many times what was expected, the attack is weighed again. */
    private static final double MOST_RISE_A_SWEEP = 4;

    private final ProofGraph graph;
    private final Guesser guesser;

    /** What a job adds to its node, on the thread that owns the graph. It returns the work that it took. */
    interface Addition extends ToDoubleFunction<GraphNode> {}

    Growth(ProofGraph graph, Guesser guesser) {
        this.graph = graph;
        this.guesser = guesser;
    }

    /** Moves that have had work are judged better by the graph than by an engine, so it is asked for another. */
    Function<BooleanSupplier, Addition> chooseMove(Position position, GraphPlace place, GraphNode node, double effort) {
        Set<Point> excluded = new HashSet<>();
        for (Edge edge : node.edges) {
            if (isKept(edge) && place.moveOf(edge) instanceof Point point) {
                excluded.addAll(Symmetries.twinsOf(position, point));
            }
        }
        return stop -> {
            Guess guess = guesser.best(position, excluded, effort, stop);
            return grown -> {
                addGuess(place, grown, guess, effort);
                return guess.work();
            };
        };
    }

    Function<BooleanSupplier, Addition> tryDefences(Position position, GraphPlace place, GraphNode node) {
        Outcome outcome = position.outcome();
        if (outcome != null) {
            return stop -> grown -> {
                grown.restCost = outcome.result() == Result.wonBy(place.attacker()) ? 0 : Costs.NEVER;
                return 1;
            };
        }
        Set<Move> done = Stream.<Move>concat(position.freePoints().stream(), Stream.of(Move.PASS))
                .map(place::canonical)
                .filter(move -> node.isFolded(move) || node.edgeOf(move) != null)
                .collect(Collectors.toSet());
        double openCost = node.edges.stream().mapToDouble(edge -> edge.cost).sum();
        double limit = node.cost() * MOST_RISE_A_SWEEP;
        return stop -> {
            DefenceSweep.Swept swept = new DefenceSweep(position, guesser, stop).run(done, openCost, limit);
            return grown -> {
                swept.tried().forEach(tried -> addDefence(place, grown, tried));
                grown.restCost = swept.restCost();
                return swept.work();
            };
        };
    }

    private void addGuess(GraphPlace place, GraphNode node, Guess guess, double effort) {
        node.edges.removeIf(edge -> !isKept(edge));
        node.effort = (float) effort;
        node.restCost = guess.cost() * HANDICAP_OF_OTHER_MOVES;
        Point move = guess.move();
        if (move == null) {
            node.firstRate = (float) guess.winRate();
        } else if (node.edgeOf(place.canonical(move)) == null) {
            Edge edge = new Edge(place.canonical(move), guess.cost(), guess.winRate());
            GraphNode known = graph.find(place.after(move));
            if (known != null) {
                edge.follow(known);
            }
            node.edges.add(edge);
        }
    }

    private void addDefence(GraphPlace place, GraphNode node, DefenceSweep.Tried tried) {
        Move move = place.canonical(tried.defence());
        GraphPlace after = place.after(tried.defence());
        if (node.edgeOf(move) != null) {
            // The user gave it in the meantime.
            return;
        }
        if (tried instanceof DefenceSweep.Beaten beaten) {
            Edge edge = new Edge(move, 0, 1);
            edge.answer = after.canonical(beaten.answer());
            edge.work = (float) beaten.work();
            node.edges.add(edge);
        } else if (tried instanceof DefenceSweep.Holding holding) {
            Guess guess = holding.guess();
            GraphNode child = graph.findOrAdd(after, guess.cost(), guess.winRate());
            if (child.effort == 0) {
                addGuess(after, child, guess, Costs.FIRST_EFFORT);
                graph.changed(child);
            }
            Edge edge = new Edge(move, 0, 0);
            edge.follow(child);
            node.edges.add(edge);
        } else {
            node.setFolded(move, true);
        }
    }

    private static boolean isKept(Edge edge) {
        return edge.work > 0;
    }
}

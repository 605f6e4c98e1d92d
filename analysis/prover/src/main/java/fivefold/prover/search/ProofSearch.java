package fivefold.prover.search;

import fivefold.game.Move;
import fivefold.game.Position;
import fivefold.game.Side;
import fivefold.prover.jobs.RunningJobs;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Chooses where to work next in one attacker's graph. From the root it follows the attacker's cheapest move and the
 * dearest defence, since that is the one most likely to show that the attack fails. An edge catches up with its node
 * whenever it is passed, so a position that many lines lead to needs no list of them.
 */
final class ProofSearch {
    /** While the attacker's best move is busy, other threads may try those that cost up to so many times as much. */
    private static final double WORTH_A_SPARE_THREAD = 2;

    private static final double EFFORT_A_WORK = 0.012;
    private static final double WORK_EXPECTED_AT_FIRST = 4000;
    private static final double EFFORT_STEP = 4;

    /** Under a minute, with an external guide too, which is the most that a stop can lose. */
    private static final double MOST_EFFORT = 15_000;

    private final Position root;
    private final GraphPlace top;
    private final ProofGraph graph;
    private final Growth growth;
    private final Set<Long> busy = new HashSet<>();
    private final List<Move> line = new ArrayList<>();

    ProofSearch(Position root, Side attacker, ProofGraph graph, Growth growth) {
        this.root = root;
        this.top = GraphPlace.of(root, attacker);
        this.graph = graph;
        this.growth = growth;
    }

    GraphPlace top() {
        return top;
    }

    GraphNode rootNode() {
        return graph.findOrAdd(top, Costs.LEAST, 0.5);
    }

    /** The next job below the end of a line that {@link #open} has made; null if there is none for now. */
    RunningJobs.@Nullable Job next(List<Move> focus) {
        line.clear();
        line.addAll(focus);
        GraphPlace place = top;
        for (Move move : focus) {
            place = place.after(move);
        }
        RunningJobs.Job job = select(place, graph.findOrAdd(place, Costs.LEAST, 0.5));
        backUp(focus, 0);
        return job;
    }

    /** Gives each move of a legal line an edge and a node, which undoes any folding, and returns the last node. */
    GraphNode open(List<Move> moves) {
        GraphPlace place = top;
        GraphNode node = rootNode();
        for (Move move : moves) {
            Move name = place.canonical(move);
            Edge edge = node.edgeOf(name);
            if (edge == null) {
                edge = new Edge(name, Costs.LEAST, node.winRate());
                node.edges.add(edge);
                node.setFolded(name, false);
            }
            edge.answer = null;
            graph.changed(node);
            place = place.after(move);
            node = graph.findOrAdd(place, Costs.LEAST, edge.winRate);
            // With no work to its name, an engine's next guess would replace it.
            node.work = Math.max(node.work, 1);
            graph.changed(node);
        }
        backUp(moves, 0);
        return node;
    }

    /** Adds work to the nodes of a line, and brings its edges up to date from the end. */
    void backUp(List<Move> moves, double work) {
        backUp(top, moves, work);
    }

    private @Nullable GraphNode backUp(GraphPlace place, List<Move> moves, double work) {
        GraphNode node = graph.find(place);
        if (node == null) {
            return null;
        }
        node.work += (float) work;
        boolean changed = work > 0;
        if (!moves.isEmpty()) {
            GraphNode child = backUp(place.after(moves.get(0)), moves.subList(1, moves.size()), work);
            Edge edge = node.edgeOf(place.canonical(moves.get(0)));
            changed |= child != null && edge != null && edge.answer == null && edge.follow(child);
        }
        if (changed) {
            graph.changed(node);
        }
        return node;
    }

    private RunningJobs.@Nullable Job select(GraphPlace place, GraphNode node) {
        if (!node.isOpen()) {
            return null;
        }
        return node.attacking ? selectAttack(place, node) : selectDefence(place, node);
    }

    private RunningJobs.@Nullable Job selectAttack(GraphPlace place, GraphNode node) {
        double cost = node.edges.stream().mapToDouble(Edge::costToChoose).reduce(node.restCost, Math::min);
        // A choice deserves a fixed part of the work that hangs on it, as far as the work so far makes that plausible.
        double deserved = Math.min(
                MOST_EFFORT,
                EFFORT_A_WORK * Math.max(node.work, Math.min(cost, WORK_EXPECTED_AT_FIRST + rootNode().work)));
        boolean deeper = node.effort * EFFORT_STEP <= deserved && node.restCost < Costs.NEVER;
        if ((deeper || node.restCost <= cost) && busy.add(node.key)) {
            double effort = Math.max(Costs.FIRST_EFFORT, deeper ? node.effort * EFFORT_STEP : node.effort);
            return job(place, growth.chooseMove(root.play(line), place, node, effort));
        }
        List<Edge> edges = node.edges.stream()
                .filter(edge -> edge.costToChoose() <= cost * WORTH_A_SPARE_THREAD)
                .filter(edge -> edge.work > 0 || !busy.contains(node.key))
                .sorted(Comparator.comparingDouble(Edge::costToChoose))
                .toList();
        return selectAmong(place, node, edges);
    }

    private RunningJobs.@Nullable Job selectDefence(GraphPlace place, GraphNode node) {
        List<Edge> edges = node.edges.stream()
                .filter(Edge::isOpen)
                .sorted(Comparator.comparingDouble(edge -> -edge.cost))
                .toList();
        List<Edge> dearer =
                edges.stream().filter(edge -> edge.cost > node.restCost).toList();
        RunningJobs.Job job = selectAmong(place, node, dearer);
        if (job == null && node.restCost > 0 && node.isOpen() && busy.add(node.key)) {
            job = job(place, growth.tryDefences(root.play(line), place, node));
        }
        return job != null ? job : selectAmong(place, node, edges.subList(dearer.size(), edges.size()));
    }

    private RunningJobs.@Nullable Job selectAmong(GraphPlace place, GraphNode node, List<Edge> edges) {
        RunningJobs.Job job = null;
        for (int index = 0; index < edges.size() && job == null && node.isOpen(); index++) {
            Edge edge = edges.get(index);
            Move move = place.moveOf(edge);
            GraphPlace after = place.after(move);
            GraphNode child = graph.findOrAdd(after, edge.cost, edge.winRate);
            line.add(move);
            job = select(after, child);
            line.remove(line.size() - 1);
            if (edge.follow(child)) {
                graph.changed(node);
            }
        }
        return job;
    }

    private RunningJobs.Job job(GraphPlace place, Function<BooleanSupplier, Growth.Addition> work) {
        List<Move> moves = List.copyOf(line);
        return stop -> {
            Growth.Addition addition = work.apply(stop);
            return () -> {
                busy.remove(place.key());
                GraphNode node = graph.findOrAdd(place, Costs.LEAST, 0.5);
                backUp(moves, Math.max(1, addition.applyAsDouble(node)));
            };
        };
    }
}

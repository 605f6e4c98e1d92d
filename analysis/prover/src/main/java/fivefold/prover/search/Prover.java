package fivefold.prover.search;

import fivefold.engine.Engine;
import fivefold.game.Move;
import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.Side;
import fivefold.game.study.Chapter;
import fivefold.game.study.NodePath;
import fivefold.prover.jobs.Interval;
import fivefold.prover.jobs.RunningJobs;
import fivefold.prover.search.Conclusion.Status;
import fivefold.prover.verify.Hole;
import fivefold.prover.verify.Verification;
import fivefold.prover.verify.Verifier;
import fivefold.study.proof.ProofStorage;
import java.time.Duration;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Proves who wins a position, through quiet moves too. Each side that may be the winner has a graph, and the one whose
 * proof looks cheaper gets the work. A proof counts only once the {@link Verifier} has passed it, and any hole that it
 * finds goes back into the graph. The graph is stored as it grows, so a second run goes on where the first stopped.
 */
public final class Prover {
    private static final Duration SAVE_EVERY = Duration.ofSeconds(5);
    private static final Duration REPORT_EVERY = Duration.ofMillis(300);

    private static final int MOST_NODES_IN_MEMORY = 100_000;

    private final Position root;
    private final Set<Side> attackers;
    private final Means means;
    private final ProofGraph graph;
    private final AtomicReference<@Nullable List<Move>> steering = new AtomicReference<>();
    private List<Move> focus = List.of();

    /**
     * What a prover works with.
     *
     * @param guide chooses the attacker's weightier moves; its word is never taken for a proof
     */
    public record Means(ProofStorage storage, Engine guide, int threads) {}

    /** Told now and then how a run is getting on, on the thread that called it. */
    public interface Listener {
        Listener NONE = new Listener() {};

        /** The function tells of any position, but only during this call. */
        default void searching(Function<Position, Survey> surveys) {}

        /** A proof has been found, and is being checked. */
        default void verifying(Verification sofar) {}
    }

    /** Looks for a win of any of these sides. The game must not be over. */
    public Prover(Position root, Set<Side> attackers, Means means) {
        this(root, attackers, means, MOST_NODES_IN_MEMORY);
    }

    Prover(Position root, Set<Side> attackers, Means means, int mostNodesInMemory) {
        if (root.outcome() != null) {
            throw new IllegalArgumentException("The game is over");
        }
        this.root = root;
        this.attackers = EnumSet.copyOf(attackers);
        this.means = means;
        this.graph = new ProofGraph(means.storage(), mostNodesInMemory);
    }

    /**
     * Has the search work below these moves from the root until that position is settled. It thereby tries any move of
     * the attacker's among them. No moves set it free again. Any thread may call this.
     */
    public void steer(List<Move> line) {
        steering.set(List.copyOf(line));
    }

    /**
     * Works until there is a verified proof, nothing is left to try, or {@code stop} says so.
     *
     * @throws ProofStorage.Failure if the storage cannot be used
     */
    public Conclusion run(Listener listener, BooleanSupplier stop) {
        return run(Long.MAX_VALUE, listener, stop);
    }

    /** The same, but it gives up when the graphs have taken about so many nodes. A proof is still verified after that. */
    public Conclusion run(long mostNodes, Listener listener, BooleanSupplier stop) {
        try (Guesser guesser = new Guesser(means.guide())) {
            Growth growth = new Growth(graph, guesser);
            while (true) {
                List<ProofSearch> searches = attackers.stream()
                        .map(side -> new ProofSearch(root, side, graph, growth))
                        .toList();
                ProofSearch search =
                        search(searches, listener, () -> stop.getAsBoolean() || nodesOf(searches) >= mostNodes);
                Side attacker = search.top().attacker();
                Survey survey = Survey.of(graph, root, attacker);
                double cost = search.rootNode().cost();
                if (cost > 0 || stop.getAsBoolean()) {
                    return new Conclusion(cost == Costs.NEVER ? Status.EXHAUSTED : Status.UNKNOWN, survey, null, null);
                }
                Verification check = verify(search, listener, stop);
                if (check.status() == Verification.Status.PROVEN) {
                    return new Conclusion(
                            attacker == root.toMove() ? Status.WIN : Status.LOSS, survey, check.pruned(), check);
                }
                check.holes(Integer.MAX_VALUE).forEach(hole -> reopen(search, hole));
            }
        }
    }

    /** Returns the search that is ahead. */
    private ProofSearch search(List<ProofSearch> searches, Listener listener, BooleanSupplier stop) {
        Interval saving = new Interval(SAVE_EVERY);
        Interval reporting = new Interval(REPORT_EVERY);
        try (RunningJobs jobs = new RunningJobs("Prover", means.threads())) {
            while (ahead(searches).rootNode().isOpen() && !stop.getAsBoolean()) {
                startJobs(ahead(searches), jobs);
                jobs.takeOne();
                if (saving.isDue()) {
                    graph.save();
                }
                if (reporting.isDue()) {
                    Side attacker = ahead(searches).top().attacker();
                    listener.searching(position -> Survey.of(graph, position, attacker));
                }
            }
            return ahead(searches);
        } finally {
            graph.save();
        }
    }

    private static double nodesOf(List<ProofSearch> searches) {
        return Costs.NODES_A_UNIT
                * searches.stream()
                        .mapToDouble(search -> search.rootNode().work)
                        .sum();
    }

    private static ProofSearch ahead(List<ProofSearch> searches) {
        return Collections.min(
                searches,
                Comparator.comparingDouble(
                        search -> Costs.toChoose(search.rootNode().cost(), search.rootNode().work)));
    }

    private void startJobs(ProofSearch search, RunningJobs jobs) {
        List<Move> wanted = steering.getAndSet(null);
        if (wanted != null) {
            focus = playable(wanted, search.top().attacker());
        }
        if (!focus.isEmpty() && !search.open(focus).isOpen()) {
            focus = List.of();
        }
        while (jobs.hasRoom()) {
            RunningJobs.Job job = search.next(focus);
            if (job == null) {
                return;
            }
            jobs.start(job);
        }
    }

    /** As much of a line as can be part of a proof. */
    private List<Move> playable(List<Move> line, Side attacker) {
        Position position = root;
        for (int ply = 0; ply < line.size(); ply++) {
            Move move = line.get(ply);
            boolean legal = move instanceof Point point
                    ? position.isFree(point) && position.play(point).outcome() == null
                    : position.toMove() != attacker;
            if (!legal) {
                return line.subList(0, ply);
            }
            position = position.play(move);
        }
        return line;
    }

    private Verification verify(ProofSearch search, Listener listener, BooleanSupplier stop) {
        Chapter proof = Chapter.of(root).withRoot(ProofExport.of(graph, root, search.top()));
        return Verifier.verify(
                new Verifier.Claim(proof, NodePath.ROOT, search.top().attacker()),
                means.storage(),
                means.threads(),
                listener::verifying,
                stop);
    }

    /** What the verifier could not follow is searched again, and so gets written out a move further. */
    private void reopen(ProofSearch search, Hole hole) {
        GraphNode node = search.open(hole.moves());
        if (hole.kind() == Hole.Kind.LOSING_MOVE) {
            node.restCost = Costs.NEVER;
        }
        search.backUp(hole.moves(), 1);
    }
}

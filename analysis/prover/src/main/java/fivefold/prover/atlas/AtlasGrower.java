package fivefold.prover.atlas;

import fivefold.engine.Engine;
import fivefold.engine.Request;
import fivefold.engine.builtin.BuiltInEngine;
import fivefold.engine.preparation.Swap2Finder;
import fivefold.engine.preparation.Swap2Plan;
import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.study.Candidate;
import fivefold.game.study.Node;
import fivefold.game.study.Score;
import fivefold.game.symmetry.RunningKey;
import fivefold.prover.jobs.Interval;
import fivefold.prover.jobs.RunningJobs;
import fivefold.prover.jobs.SessionPool;
import fivefold.prover.search.MemoryStorage;
import fivefold.prover.search.Prover;
import fivefold.study.atlas.AtlasStorage;
import fivefold.study.atlas.AtlasVerdict;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;

/** Grows an atlas by Fivefold's own search and proofs. It saves as it goes, so a second run goes on from the first. */
public final class AtlasGrower {
    private static final Duration SAVE_EVERY = Duration.ofSeconds(10);

    private final Engine engine = new BuiltInEngine();
    private final SessionPool sessions = new SessionPool(engine);
    private final AtlasGraph graph;
    private final GrowthPlan plan;

    /** The keys of the steps that are waiting or running. */
    private final Set<Long> taken = new HashSet<>();

    /** What the tries of this run have found, so that a longer one goes on from there. */
    private final Map<Long, MemoryStorage> unfinishedProofs = new HashMap<>();

    private AtlasGrower(AtlasStorage storage, GrowthPlan plan) {
        this.graph = new AtlasGraph(storage, plan.openings().board);
        this.plan = plan;
    }

    /**
     * Works until {@code stop} says so.
     *
     * @param progress told after each save, on the calling thread
     */
    public static AtlasCensus grow(
            AtlasStorage storage, GrowthPlan plan, Consumer<AtlasCensus> progress, BooleanSupplier stop) {
        AtlasGrower grower = new AtlasGrower(storage, plan);
        try (grower.sessions;
                RunningJobs jobs = new RunningJobs("Atlas", plan.threads())) {
            grower.run(jobs, progress, stop);
        }
        grower.graph.backUp();
        return grower.save();
    }

    private void run(RunningJobs jobs, Consumer<AtlasCensus> progress, BooleanSupplier stop) {
        GrowthQueue queue = new GrowthQueue(graph, plan);
        Deque<RunningJobs.Job> waiting = new ArrayDeque<>();
        Interval saving = new Interval(SAVE_EVERY);
        while (!stop.getAsBoolean()) {
            if (waiting.isEmpty() && jobs.hasRoom()) {
                graph.backUp();
                queue.nextRound().stream()
                        .filter(step -> taken.add(step.key()))
                        .forEach(step -> waiting.add(releasing(step)));
            }
            if (saving.isDue()) {
                graph.backUp();
                progress.accept(save());
            }
            while (jobs.hasRoom() && !waiting.isEmpty()) {
                jobs.start(waiting.remove());
            }
            jobs.takeOne();
        }
    }

    private AtlasCensus save() {
        graph.save();
        return AtlasCensus.of(graph);
    }

    private RunningJobs.Job releasing(GrowthStep step) {
        RunningJobs.Job job = jobOf(step);
        return stop -> {
            Runnable result = job.work(stop);
            return () -> {
                taken.remove(step.key());
                result.run();
            };
        };
    }

    private RunningJobs.Job jobOf(GrowthStep step) {
        if (step instanceof GrowthStep.Begin begin) {
            return begin(begin);
        }
        if (step instanceof GrowthStep.Find find) {
            return find(find);
        }
        if (step instanceof GrowthStep.Join join) {
            return join(join.whole());
        }
        if (step instanceof GrowthStep.Deepen deepen) {
            return deepen(deepen);
        }
        return step instanceof GrowthStep.ListMore more ? listMore(more) : prove((GrowthStep.Prove) step);
    }

    private RunningJobs.Job begin(GrowthStep.Begin step) {
        Request request = Request.UNLIMITED.withLines(Request.ALL_LINES).withNodes(step.nodes());
        return stop -> {
            List<Candidate> lines =
                    sessions.analyze(step.position(), request, stop).lines();
            return () -> list(graph.add(step.stones()), step.position(), lines, request);
        };
    }

    private RunningJobs.Job find(GrowthStep.Find step) {
        Position board = step.board();
        Swap2Plan one = new Swap2Plan(board, Swap2Plan.usualArea(board.size()), 1, step.nodes(), 1, step.key());
        return stop -> Swap2Finder.find(engine, one, (share, sofar) -> {}, stop).stream()
                .findFirst()
                .map(found -> begin(new GrowthStep.Begin(board, found.stones(), step.nodesToBegin()))
                        .work(stop))
                .orElse(() -> {});
    }

    private RunningJobs.Job listMore(GrowthStep.ListMore step) {
        Position position = step.position();
        Request request = Request.UNLIMITED
                .withLines(step.moves())
                .withNodes(step.nodes())
                .withExcluded(step.node().movesIn(position, child -> true));
        return stop -> {
            List<Candidate> lines = sessions.analyze(position, request, stop).lines();
            return () -> list(step.node(), position, lines, request);
        };
    }

    private void list(AtlasNode node, Position position, List<Candidate> lines, Request request) {
        RunningKey key = RunningKey.of(position);
        lines.forEach(
                line -> graph.addMove(node, key, line.move(), AtlasNode.verdictOf(line.score(), node.toMove(), 0)));
        node.complete = lines.size() < request.lines() || isLost(lines.get(0));
    }

    private RunningJobs.Job deepen(GrowthStep.Deepen step) {
        AtlasNode node = step.node();
        int support = AtlasVerdict.supportOf(step.nodes());
        int kept = AtlasNode.supportAfterAMove(support);
        Request request = Request.UNLIMITED
                .withNodes(step.nodes())
                .withExcluded(node.movesIn(step.position(), child -> child.outlasts(kept)));
        return stop -> {
            List<Candidate> lines =
                    sessions.analyze(step.position(), request, stop).lines();
            return lines.isEmpty() ? () -> node.complete = true : () -> revise(step, lines.get(0), support);
        };
    }

    private void revise(GrowthStep.Deepen step, Candidate best, int support) {
        AtlasNode node = step.node();
        if (!node.verdict().isProven()) {
            // The rest of a forced line is left to the prover.
            List<Point> line = best.score() instanceof Score.Proven ? List.of(best.move()) : best.pv();
            AtlasVerdict verdict = AtlasNode.verdictOf(best.score(), node.toMove(), support);
            graph.addLine(node, step.position(), line, verdict, AtlasVerdict.supportOf(plan.nodes()));
            node.complete = isLost(best);
        }
    }

    /** Only the first line's loss is that of all the rest: a search may end before it has replaced a later one. */
    private static boolean isLost(Candidate first) {
        return first.score() instanceof Score.Proven proven && !proven.isWin();
    }

    private RunningJobs.Job prove(GrowthStep.Prove step) {
        Position position = step.position();
        Prover.Means means = meansFor(step);
        return stop -> {
            Node proof = new Prover(position, Set.of(step.winner()), means)
                    .run(step.nodes(), Prover.Listener.NONE, stop)
                    .proof();
            return proof == null ? () -> step.node().proofTries++ : () -> keep(step, proof);
        };
    }

    private RunningJobs.Job join(GrowthStep.Prove step) {
        JoinedProof joined = new JoinedProof(step.position(), graph.provenLinesFrom(step.position()));
        Prover.Means means = meansFor(step);
        return stop -> {
            Node rest = joined.complete(means, step.nodes(), stop);
            return () -> {
                unfinishedProofs.remove(step.key());
                if (rest == null) {
                    step.node().proofTries++;
                } else {
                    graph.addRestOfProof(step.node(), step.position(), rest);
                }
            };
        };
    }

    private Prover.Means meansFor(GrowthStep.Prove step) {
        return new Prover.Means(unfinishedProofs.computeIfAbsent(step.key(), key -> new MemoryStorage()), engine, 1);
    }

    private void keep(GrowthStep.Prove step, Node proof) {
        unfinishedProofs.remove(step.key());
        if (step.winner() == step.node().toMove()) {
            graph.addWin(step.node(), step.position(), proof);
        } else {
            graph.addProof(step.node(), step.position(), proof);
        }
    }
}

package fivefold.prover.verify;

import fivefold.game.Outcome;
import fivefold.game.Position;
import fivefold.game.Result;
import fivefold.game.Side;
import fivefold.game.study.Chapter;
import fivefold.game.study.NodePath;
import fivefold.game.symmetry.RunningKey;
import fivefold.prover.jobs.Interval;
import fivefold.prover.jobs.RunningJobs;
import fivefold.prover.verify.Verification.Status;
import fivefold.study.proof.ProofStorage;
import java.time.Duration;
import java.util.HashSet;
import java.util.Iterator;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Predicate;

/**
 * Checks that a branch wins. It relies on the rules and the tree; where the tree lacks a defence or ends, a win by
 * threats has to be found and replayed. It takes the likeliest lines first, and what it has checked is stored, so a
 * second run goes on where the first stopped.
 */
public final class Verifier {
    private static final Duration SAVE_EVERY = Duration.ofSeconds(5);
    private static final Duration REPORT_EVERY = Duration.ofMillis(500);
    private static final long LEAST_NANOS_A_WALK = Duration.ofMillis(30).toNanos();

    /** Checks get so many times as long as the walks between them. */
    private static final int CHECKING_A_WALK = 10;

    private final Claim claim;
    private final int threads;
    private final BooleanSupplier stop;
    private final TreeIndex tree;
    private final Coverages coverages;

    /** That the attacker wins from the node at the end of a path, by the chapter's moves. */
    public record Claim(Chapter chapter, NodePath branch, Side attacker) {
        public Position position() {
            return chapter.positionAt(branch);
        }
    }

    private Verifier(Claim claim, ProofStorage storage, int threads, BooleanSupplier stop) {
        this.claim = claim;
        this.threads = threads;
        this.stop = stop;
        this.tree = new TreeIndex(claim.chapter(), claim.branch(), stop);
        this.coverages = new Coverages(storage);
    }

    /**
     * Checks until all is known or {@code stop} says so.
     *
     * @param progress told now and then, on the calling thread
     * @throws ProofStorage.Failure if the storage cannot be used
     */
    public static Verification verify(
            Claim claim, ProofStorage storage, int threads, Consumer<Verification> progress, BooleanSupplier stop) {
        return new Verifier(claim, storage, threads, stop).run(progress);
    }

    private Verification run(Consumer<Verification> progress) {
        Position position = claim.position();
        Side attacker = claim.attacker();
        FindingsWalk walk = new FindingsWalk(tree, coverages, position, attacker);
        Outcome outcome = position.outcome();
        if (outcome != null) {
            boolean won = outcome.result() == Result.wonBy(attacker);
            return result(won ? Status.PROVEN : Status.REFUTED, Finding.proven(0, null), walk);
        }
        Finding root = check(walk, attacker, Finding::isFinished, found -> progress.accept(result(found, walk)));
        return root.isFinished() && root.hasHoles() && isRefuted(position)
                ? result(Status.REFUTED, root, walk)
                : result(root, walk);
    }

    /** Whether the other side wins, by threats or by the tree. */
    private boolean isRefuted(Position position) {
        Side other = claim.attacker().opponent();
        return (position.toMove() == other && DefenceCheck.pliesOfThreats(position, stop) > 0)
                || check(
                                new FindingsWalk(tree, coverages, position, other),
                                other,
                                found -> found.isFinished() || found.hasHoles(),
                                found -> {})
                        .isProven();
    }

    private Finding check(FindingsWalk walk, Side attacker, Predicate<Finding> enough, Consumer<Finding> progress) {
        Position position = claim.position();
        long key = position.key().value();
        if (position.toMove() == attacker && !tree.isContinued(RunningKey.of(position))) {
            int plies = DefenceCheck.pliesOfThreats(position, stop);
            if (plies > 0) {
                return Finding.proven(plies, null);
            }
            if (!stop.getAsBoolean() && !walk.transposesAtRoot()) {
                return Finding.of(new Finding.Fault(Hole.Kind.NOT_WON, key, null));
            }
        }
        coverages.load(tree.keysWithTurn(attacker.opponent()), stop);
        if (stop.getAsBoolean()) {
            return Finding.unchecked(key);
        }
        try (RunningJobs jobs = new RunningJobs("Verifier", threads)) {
            return checkWith(jobs, walk, enough, progress);
        } finally {
            coverages.save();
        }
    }

    private Finding checkWith(
            RunningJobs jobs, FindingsWalk walk, Predicate<Finding> enough, Consumer<Finding> progress) {
        Interval saving = new Interval(SAVE_EVERY);
        Interval reporting = new Interval(REPORT_EVERY);
        Set<Long> running = new HashSet<>();
        while (true) {
            long begun = System.nanoTime();
            Finding root = walk.run();
            if (enough.test(root) || stop.getAsBoolean()) {
                return root;
            }
            Iterator<Long> checks = root.checks.likeliest(Integer.MAX_VALUE).stream()
                    .map(Leads.Weighted::value)
                    .filter(key -> !running.contains(key))
                    .toList()
                    .iterator();
            if (reporting.isDue()) {
                progress.accept(root);
            }
            long now = System.nanoTime();
            long nextWalk = now + Math.max(LEAST_NANOS_A_WALK, CHECKING_A_WALK * (now - begun));
            boolean learned = false;
            do {
                while (jobs.hasRoom() && checks.hasNext()) {
                    jobs.start(checkOf(checks.next(), running));
                }
                learned |= jobs.takeOne();
                if (saving.isDue()) {
                    coverages.save();
                }
            } while (!stop.getAsBoolean() && (!learned || (checks.hasNext() && System.nanoTime() - nextWalk < 0)));
        }
    }

    private RunningJobs.Job checkOf(long key, Set<Long> running) {
        running.add(key);
        return ended -> {
            Coverage coverage = new DefenceCheck(tree.positionOf(key), tree, ended).run(coverages.of(key));
            return () -> {
                running.remove(key);
                coverages.put(key, coverage);
            };
        };
    }

    private Verification result(Finding root, FindingsWalk walk) {
        return result(root.isProven() ? Status.PROVEN : root.hasHoles() ? Status.HOLES : Status.UNKNOWN, root, walk);
    }

    private Verification result(Status status, Finding root, FindingsWalk walk) {
        return new Verification(claim, status, root, tree, coverages, walk);
    }
}

package fivefold.prover.complete;

import fivefold.game.Move;
import fivefold.game.Position;
import fivefold.game.Side;
import fivefold.game.Symmetry;
import fivefold.game.study.Chapter;
import fivefold.game.study.Node;
import fivefold.game.study.Study;
import fivefold.prover.jobs.Interval;
import fivefold.prover.search.Conclusion;
import fivefold.prover.search.Prover;
import fivefold.prover.verify.Hole;
import fivefold.prover.verify.Verification;
import fivefold.prover.verify.Verifier;
import fivefold.study.edit.Branch;
import fivefold.study.edit.Cursor;
import fivefold.study.edit.LibraryEdit;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;

/**
 * Hands a branch's holes to the prover, the likeliest first, and adds the proofs to the chapter. Each hole gets a short
 * turn, and the turns grow longer while none is filled. Where the attacker turns out not to win, its move before is
 * taken to be wrong, and another is sought. Nothing is removed.
 */
public final class Completion {
    private static final Duration FIRST_TURN = Duration.ofSeconds(4);
    private static final int HOLES_A_ROUND = 40;

    private final Prover.Means means;
    private final Consumer<Progress> listener;
    private final BooleanSupplier stop;
    private Verifier.Claim claim;
    private int filled;

    /**
     * How far it has come.
     *
     * @param chapter with all the proofs so far
     * @param filled how many those are
     * @param verification the last check, which may be of an earlier chapter if the work was stopped
     */
    public record Progress(Chapter chapter, int filled, Verification verification) {}

    private Completion(Verifier.Claim claim, Prover.Means means, Consumer<Progress> listener, BooleanSupplier stop) {
        this.claim = claim;
        this.means = means;
        this.listener = listener;
        this.stop = stop;
    }

    /** Works until the branch is proven, it is clear that it cannot be, or {@code stop} says so. */
    public static Progress complete(
            Verifier.Claim claim, Prover.Means means, Consumer<Progress> listener, BooleanSupplier stop) {
        return new Completion(claim, means, listener, stop).run();
    }

    private Progress run() {
        Duration turn = FIRST_TURN;
        Verification check = verify(turn);
        while (check.status() == Verification.Status.HOLES && !stop.getAsBoolean()) {
            int filledBefore = filled;
            for (Hole hole : check.holes(HOLES_A_ROUND)) {
                if (!stop.getAsBoolean() && !fill(hole, turn) && check.isFinished()) {
                    return progress(check);
                }
                listener.accept(progress(check));
            }
            turn = filled > filledBefore ? turn : turn.multipliedBy(2);
            Verification next = verify(turn);
            check = next.status() == Verification.Status.UNKNOWN ? check : next;
        }
        return progress(check);
    }

    /** A large library is checked only until it has shown holes for a turn. */
    private Verification verify(Duration turn) {
        Interval checking = new Interval(turn);
        AtomicBoolean enough = new AtomicBoolean();
        return Verifier.verify(
                claim,
                means.storage(),
                means.threads(),
                sofar -> {
                    enough.set(sofar.status() == Verification.Status.HOLES && checking.isDue());
                    listener.accept(progress(sofar));
                },
                () -> enough.get() || stop.getAsBoolean());
    }

    /** Returns false if the attacker wins nowhere on the way to the hole. */
    private boolean fill(Hole hole, Duration turn) {
        long end = System.nanoTime() + turn.toNanos();
        Position start = claim.chapter().start();
        int lastPly = hole.moves().size();
        for (int ply = lastPly; ply >= claim.branch().depth(); ply--) {
            List<Move> line = hole.moves().subList(0, ply);
            Position position = start.play(line);
            boolean attacking = position.toMove() == claim.attacker();
            boolean worthTrying =
                    attacking || (ply == lastPly && hole.kind() == Hole.Kind.NOT_WON && !endsInPass(line));
            if (position.outcome() == null && worthTrying) {
                Conclusion found = new Prover(position, Set.of(Side.values()), means)
                        .run(Prover.Listener.NONE, () -> stop.getAsBoolean() || System.nanoTime() - end >= 0);
                Node proof = found.proof();
                if (proof != null && (found.status() == Conclusion.Status.WIN) == attacking) {
                    add(line, proof);
                    return true;
                }
                if (found.status() == Conclusion.Status.UNKNOWN) {
                    return true;
                }
            }
        }
        return false;
    }

    private static boolean endsInPass(List<Move> line) {
        return !line.isEmpty() && line.get(line.size() - 1).equals(Move.PASS);
    }

    private void add(List<Move> line, Node proof) {
        Chapter chapter = claim.chapter();
        Branch branch = new Branch(Branch.behind(chapter.start(), line, proof), 0, Symmetry.IDENTITY);
        Chapter grown = new LibraryEdit.PasteBranch(Cursor.START, branch)
                .applyTo(Study.of(chapter))
                .chapter();
        claim = new Verifier.Claim(grown, claim.branch(), claim.attacker());
        filled++;
    }

    private Progress progress(Verification check) {
        return new Progress(claim.chapter(), filled, check);
    }
}

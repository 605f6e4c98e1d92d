package fivefold.prover.verify;

import fivefold.game.Move;
import fivefold.game.Outcome;
import fivefold.game.Position;
import fivefold.game.Result;
import fivefold.game.study.Chapter;
import fivefold.game.study.Node;
import fivefold.game.study.Study;
import fivefold.game.symmetry.RunningKey;
import fivefold.study.edit.Cursor;
import fivefold.study.edit.Snapshot;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** What has been found of whether a branch wins for the attacker. Any thread may read it, and nothing in it searches. */
public final class Verification {
    private final Verifier.Claim claim;
    private final Status status;
    private final Finding root;
    private final TreeIndex tree;
    private final Coverages coverages;
    private final Function<Long, @Nullable Finding> findings;
    private final int positions;

    /** The answer. */
    public enum Status {
        PROVEN,
        HOLES,
        /** It is proven that the attacker does not win. */
        REFUTED,
        /** The check was stopped before it found a hole. */
        UNKNOWN
    }

    Verification(
            Verifier.Claim claim, Status status, Finding root, TreeIndex tree, Coverages coverages, FindingsWalk walk) {
        this.claim = claim;
        this.status = status;
        this.root = root;
        this.tree = tree;
        this.coverages = coverages;
        this.findings = walk.findings();
        this.positions = walk.positions();
    }

    public Verifier.Claim claim() {
        return claim;
    }

    public Status status() {
        return status;
    }

    /** If not, there may be more holes, and one that lies behind a move that the attacker can avoid may yet go. */
    public boolean isFinished() {
        return root.isFinished();
    }

    /** How many positions of the tree have been looked at. */
    public int positions() {
        return positions;
    }

    /** If it is proven, the most plies to the five; otherwise 0. */
    public int plies() {
        return root.plies;
    }

    /** The likeliest holes first. */
    public List<Hole> holes(int most) {
        return root.holes.likeliest(most).stream()
                .map(found -> {
                    Finding.Fault fault = found.value();
                    Move move = fault.move();
                    return new Hole(
                            fault.kind(),
                            move == null ? tree.lineTo(fault.position()) : tree.lineTo(fault.position(), move),
                            found.chance());
                })
                .toList();
    }

    /** It takes a walk over all of them. */
    public int holeCount() {
        return root.holes.likeliest(Integer.MAX_VALUE).size();
    }

    /** Whether the check has come to this position, however it is turned. */
    public boolean reaches(Position position) {
        return findingAt(RunningKey.of(position)) != null;
    }

    /** If a position of the tree is proven, the most plies to the five; otherwise 0. */
    public int pliesFrom(Position position) {
        Finding finding = findingAt(RunningKey.of(position));
        return finding == null ? 0 : finding.plies;
    }

    /** The verdict on any move to a free point, whether or not the tree has it, and however the position is turned. */
    public MoveVerdict verdictOn(Position position, Move move) {
        if (position.outcome() != null) {
            return MoveVerdict.UNCHECKED;
        }
        Outcome outcome = position.play(move).outcome();
        if (outcome != null) {
            boolean won = outcome.result() == Result.wonBy(claim.attacker());
            return won ? new MoveVerdict(MoveVerdict.Kind.PROVEN, 1) : MoveVerdict.HOLES;
        }
        RunningKey key = RunningKey.of(position);
        return position.toMove() == claim.attacker() ? verdictAt(key.after(move)) : verdictOnDefence(key, move);
    }

    /**
     * The branch with only the attacker's moves that the proof uses, and with the distance on every move. Each position
     * is continued once. The status must be {@link Status#PROVEN}.
     */
    public Node pruned() {
        if (status != Status.PROVEN) {
            throw new IllegalStateException("Only a proof can be pruned");
        }
        return new PrunedTree(this, tree).of(claim);
    }

    /** The whole chapter, with the branch {@link #pruned}. */
    public Chapter prunedChapter() {
        return new Snapshot(Study.of(claim.chapter()), new Cursor(0, claim.branch()))
                .withNode(pruned())
                .chapter();
    }

    @Nullable
    Finding findingAt(RunningKey position) {
        return findings.apply(position.key().value());
    }

    @Nullable
    Coverage coverageAt(RunningKey position) {
        return coverages.of(position.key().value());
    }

    MoveVerdict verdictOnDefence(RunningKey position, Move move) {
        Coverage coverage = coverageAt(position);
        RunningKey after = position.after(move);
        if (findingAt(after) != null) {
            return verdictAt(after);
        }
        if (coverage == null || coverage.plies() == Coverage.DEFENDER_WINS) {
            return MoveVerdict.UNCHECKED;
        }
        Coverage.Entry entry = coverage.entryOf(position.canonical(move));
        int plies = entry == null ? coverage.plies() : entry.plies();
        return plies > 0
                ? new MoveVerdict(MoveVerdict.Kind.PROVEN, 1 + plies)
                : plies == Coverage.HOLDS ? MoveVerdict.HOLES : MoveVerdict.UNCHECKED;
    }

    private MoveVerdict verdictAt(RunningKey after) {
        Finding finding = findingAt(after);
        if (finding != null && finding.isProven()) {
            return new MoveVerdict(MoveVerdict.Kind.PROVEN, 1 + finding.plies);
        }
        return finding != null && finding.hasHoles() ? MoveVerdict.HOLES : MoveVerdict.UNCHECKED;
    }
}

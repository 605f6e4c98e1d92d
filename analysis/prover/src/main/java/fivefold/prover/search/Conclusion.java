package fivefold.prover.search;

import fivefold.game.Move;
import fivefold.game.study.Node;
import fivefold.game.study.NodePath;
import fivefold.prover.verify.Verification;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How a run of the {@link Prover} ended.
 *
 * @param survey of the position that was asked about
 * @param proof the verified tree below that position, with distances on its moves; null unless it is won or lost
 * @param verification the check that the proof passed
 */
public record Conclusion(
        Status status,
        Survey survey,
        @Nullable Node proof,
        @Nullable Verification verification) {
    /** For the side to move. */
    public enum Status {
        WIN,
        LOSS,
        /** The run was stopped. */
        UNKNOWN,
        /** Nothing is left to try for the sides that were asked about, and no win was found. */
        EXHAUSTED
    }

    /** The proof's main line, or else the line that was being worked on. */
    public List<Move> line() {
        return proof == null ? survey.line() : proof.movesAlong(proof.endOfLine(NodePath.ROOT));
    }

    /** The winning move, the hardest defence, or else the likeliest move so far. */
    public @Nullable Move move() {
        return line().stream().findFirst().orElse(null);
    }

    /** The most plies to the five; 0 without a proof. */
    public int plies() {
        return verification == null ? 0 : verification.plies();
    }

    public long proofMoves() {
        return proof == null ? 0 : proof.movesBelow();
    }

    /** For the side to move. Only a proof makes it 0 or 1. */
    public double winRate() {
        if (proof != null) {
            return status == Status.WIN ? 1 : 0;
        }
        double rate = survey.attacker() == survey.position().toMove() ? survey.winRate() : 1 - survey.winRate();
        return Math.max(0.001, Math.min(0.999, rate));
    }
}

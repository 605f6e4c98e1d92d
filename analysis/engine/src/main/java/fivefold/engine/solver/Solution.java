package fivefold.engine.solver;

import org.jspecify.annotations.Nullable;

/**
 * The answer to "does the side to move have a win of this kind?".
 *
 * @param proof there is one exactly if the status is a win
 */
public record Solution(Status status, @Nullable Proof proof, long nodes) {
    /** How a search ended. */
    public enum Status {
        WIN,
        /** It is proven that there is no win of this kind. */
        NONE,
        /** The search was stopped. */
        UNKNOWN
    }
}

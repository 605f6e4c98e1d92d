package fivefold.prover.verify;

/**
 * What a verification says of one move, by either side.
 *
 * @param plies for a proven move, the most plies to the attacker's five, the move itself included; otherwise 0
 */
public record MoveVerdict(Kind kind, int plies) {
    static final MoveVerdict HOLES = new MoveVerdict(Kind.HOLES, 0);
    static final MoveVerdict UNCHECKED = new MoveVerdict(Kind.UNCHECKED, 0);

    /** Where the move leads. */
    public enum Kind {
        /** The attacker wins after it. */
        PROVEN,
        HOLES,
        /** It is not needed, or has not been reached yet. */
        UNCHECKED
    }
}

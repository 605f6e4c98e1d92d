package fivefold.session.solver;

import fivefold.game.Move;
import fivefold.game.Position;

/** What the solver can be asked about a position. */
public enum SolverQuestion {
    VCF,
    VCT,
    /** What the opponent would do after a pass. */
    THREAT,
    /** Which points lose by force, and which hold. */
    DEFENCES;

    /** The position in which the attack begins. */
    public Position attackIn(Position position) {
        return this == THREAT ? position.play(Move.PASS) : position;
    }
}

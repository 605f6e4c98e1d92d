package fivefold.engine.solver;

/** The kinds of forced win. In both, a block of the defender's four must itself keep the attack going. */
public enum Attack {
    /** Victory by continuous fours. */
    VCF,
    /** Victory by continuous threats: every move is a four, or would be followed by a VCF if it were ignored. */
    VCT
}

package fivefold.engine.live;

/** Which points a search scores. */
public enum Scope {
    BEST_FEW,
    EVERY_POINT
}

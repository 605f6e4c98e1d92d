package fivefold.session.analysis;

/** What live analysis is doing about the position in view. */
public enum AnalysisState {
    RUNNING,
    OFF,
    /** A review has the cores. */
    WAITING,
    /** An exercise is on the board. */
    HIDDEN
}

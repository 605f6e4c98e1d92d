package fivefold.workbench.desk;

/** What live analysis is doing about the position in view. */
public enum Activity {
    RUNNING,
    OFF,
    /** A review has the cores. */
    WAITING,
    /** An exercise is on the board. */
    HIDDEN
}

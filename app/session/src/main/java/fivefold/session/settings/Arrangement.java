package fivefold.session.settings;

/** The perspectives. Each keeps its own layout. */
public enum Arrangement {
    ANALYSIS,
    STUDY,
    PLAY,
    CLASS
}

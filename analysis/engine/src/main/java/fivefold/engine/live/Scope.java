package fivefold.engine.live;

import fivefold.engine.Request;

/** Which points a search scores. */
public enum Scope {
    BEST_FEW(5),
    EVERY_POINT(Request.ALL_LINES);

    final int lines;

    Scope(int lines) {
        this.lines = lines;
    }
}

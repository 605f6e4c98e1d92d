package fivefold.session.records;

import fivefold.game.study.Node;

/** Tells a game, which the views show whole, from a library, of which they show the line being read. */
public final class TreeSize {
    /** The most moves that the views show at once. */
    public static final int SHOWN_WHOLE = 2000;

    private TreeSize() {}

    public static boolean isLibrary(Node root) {
        return root.movesBelow() > SHOWN_WHOLE;
    }
}

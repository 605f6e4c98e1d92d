package fivefold.workbench.desk;

import fivefold.game.study.Node;
import java.util.Iterator;

/** Sizes up a tree without walking all of a huge one. */
public final class TreeSize {
    /** The most moves that the views show at once. */
    public static final int SHOWN_WHOLE = 2000;

    private TreeSize() {}

    public static boolean exceeds(Node root, int nodes) {
        Iterator<Node> walk = root.preorder().iterator();
        for (int seen = 0; seen < nodes && walk.hasNext(); seen++) {
            walk.next();
        }
        return walk.hasNext();
    }
}

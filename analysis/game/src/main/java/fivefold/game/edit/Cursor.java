package fivefold.game.edit;

import fivefold.game.study.NodePath;

/** A place in a study: a node of one chapter. */
public record Cursor(int chapter, NodePath path) {
    public static final Cursor START = new Cursor(0, NodePath.ROOT);

    public Cursor withPath(NodePath other) {
        return new Cursor(chapter, other);
    }
}

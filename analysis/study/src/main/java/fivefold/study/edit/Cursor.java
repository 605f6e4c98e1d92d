package fivefold.study.edit;

import fivefold.game.study.Node;
import fivefold.game.study.NodePath;
import fivefold.game.study.Study;

/** A place in a study: a node of one chapter. */
public record Cursor(int chapter, NodePath path) {
    public static final Cursor START = new Cursor(0, NodePath.ROOT);

    /** As much of this place as a study has, for one that may have changed since. */
    public Cursor within(Study study) {
        if (chapter >= study.chapters().size()) {
            return START;
        }
        Node node = study.chapter(chapter).root();
        int depth = 0;
        for (int index : path.indices()) {
            if (index >= node.childCount()) {
                break;
            }
            node = node.child(index);
            depth++;
        }
        return withPath(path.prefix(depth));
    }

    public Cursor withPath(NodePath other) {
        return new Cursor(chapter, other);
    }
}

package fivefold.game.study;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The way from a root to a node: which child to take at each step. Paths share their beginnings. */
public final class NodePath {
    /** The path of no steps, which stands for a chapter's start. */
    public static final NodePath ROOT = new NodePath(null, 0);

    private final @Nullable NodePath parent;
    private final int index;
    private final int depth;
    private final int hash;

    private NodePath(@Nullable NodePath parent, int index) {
        this.parent = parent;
        this.index = index;
        this.depth = parent == null ? 0 : parent.depth + 1;
        this.hash = parent == null ? 0 : 31 * parent.hash + index + 1;
    }

    /** The path that takes these children in turn, each counted from 0. It is checked against no tree. */
    public static NodePath of(int... indices) {
        NodePath path = ROOT;
        for (int index : indices) {
            path = path.child(index);
        }
        return path;
    }

    /** One step further; child 0 continues the line. */
    public NodePath child(int childIndex) {
        return new NodePath(this, childIndex);
    }

    /** Whether the path has no steps. */
    public boolean isRoot() {
        return parent == null;
    }

    /** One step back; the root is its own parent. */
    public NodePath parent() {
        return parent == null ? this : parent;
    }

    /** The node's place among its siblings; 0 continues the line. */
    public int index() {
        return index;
    }

    /** The number of moves from the root. */
    public int depth() {
        return depth;
    }

    /** The first {@code length} steps, or all if there are fewer. */
    public NodePath prefix(int length) {
        NodePath path = this;
        while (path.depth > length && !path.isRoot()) {
            path = path.parent();
        }
        return path;
    }

    /** Whether this path passes through the other's node, or ends there. */
    public boolean startsWith(NodePath other) {
        return prefix(other.depth).equals(other);
    }

    /** The first move of the innermost variation that this path is in; the root if it is on the main line. */
    public NodePath variationStart() {
        NodePath path = this;
        while (!path.isRoot() && path.index == 0) {
            path = path.parent();
        }
        return path;
    }

    /** The child taken at each step, from the root down, in a new array. */
    public int[] indices() {
        int[] indices = new int[depth];
        for (NodePath step = this; !step.isRoot(); step = step.parent()) {
            indices[step.depth - 1] = step.index;
        }
        return indices;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other == this
                || (other instanceof NodePath that && hash == that.hash && Arrays.equals(indices(), that.indices()));
    }

    @Override
    public int hashCode() {
        return hash;
    }

    @Override
    public String toString() {
        return Arrays.toString(indices());
    }
}

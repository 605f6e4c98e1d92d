package fivefold.formats.tree;

import fivefold.game.study.Node;
import java.util.Arrays;

/** Visits the moves of a tree in depth-first order, as writers need them. The root is not among them. */
public final class Walk {
    private Node[] line = new Node[64];

    /** For each node of the line, how many of its children have been entered. */
    private int[] entered = new int[line.length];

    private int depth;
    private boolean leaving;

    public Walk(Node root) {
        line[0] = root;
    }

    /** Enters the next move, or leaves one whose children are done; false at the end. */
    public boolean step() {
        if (leaving) {
            depth--;
        }
        leaving = entered[depth] == line[depth].childCount();
        if (leaving) {
            return depth > 0;
        }
        if (++depth == line.length) {
            line = Arrays.copyOf(line, 2 * depth);
            entered = Arrays.copyOf(entered, 2 * depth);
        }
        line[depth] = line[depth - 1].child(entered[depth - 1]++);
        entered[depth] = 0;
        return true;
    }

    public boolean isLeaving() {
        return leaving;
    }

    public Node node() {
        return line[depth];
    }

    public Node parent() {
        return line[depth - 1];
    }

    /** 1 for a first move. */
    public int depth() {
        return depth;
    }

    /** The node's place among its siblings. */
    public int index() {
        return entered[depth - 1] - 1;
    }

    public boolean isLastChild() {
        return index() == parent().childCount() - 1;
    }
}

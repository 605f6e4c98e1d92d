package fivefold.game.study;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Iterator;

final class Preorder implements Iterator<Node> {
    private final Deque<Node> pending = new ArrayDeque<>();

    Preorder(Node root) {
        pending.push(root);
    }

    @Override
    public boolean hasNext() {
        return !pending.isEmpty();
    }

    @Override
    public Node next() {
        Node node = pending.pop();
        for (int i = node.childCount() - 1; i >= 0; i--) {
            pending.push(node.child(i));
        }
        return node;
    }
}

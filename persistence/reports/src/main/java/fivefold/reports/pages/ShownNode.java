package fivefold.reports.pages;

import fivefold.game.Position;
import fivefold.game.study.Chapter;
import fivefold.game.study.Judgement;
import fivefold.game.study.Node;
import fivefold.game.study.NodePath;
import fivefold.study.library.TreeWalk;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A node that the page can show. Its number links its stone, its overlay and its place among the moves.
 *
 * @param parent null at the start
 * @param variation how many variations deep it lies
 */
record ShownNode(int number, @Nullable ShownNode parent, NodePath path, Node node, Position position, int variation) {
    /** All nodes in the order of a score sheet: a move, then its alternatives with their lines, then what follows it. */
    static List<ShownNode> allOf(Chapter chapter) {
        List<ShownNode> stops =
                new ArrayList<>(List.of(new ShownNode(0, null, NodePath.ROOT, chapter.root(), chapter.start(), 0)));
        Deque<Branch> waiting = new ArrayDeque<>(List.of(new Branch(stops.get(0), 0)));
        while (!waiting.isEmpty()) {
            TreeWalk.stopIfInterrupted();
            Branch branch = waiting.pop();
            int count = branch.parent.node.childCount();
            if (count > 0) {
                ShownNode stop = branch.parent.child(branch.index, stops.size());
                stops.add(stop);
                waiting.push(new Branch(stop, 0));
                for (int other = count - 1; branch.index == 0 && other > 0; other--) {
                    waiting.push(new Branch(branch.parent, other));
                }
            }
        }
        return stops;
    }

    private record Branch(ShownNode parent, int index) {}

    int ply() {
        return path.depth();
    }

    @Nullable
    Judgement judgement() {
        return node.notes().review().judgement();
    }

    private ShownNode child(int index, int childNumber) {
        Node child = node.child(index);
        return new ShownNode(
                childNumber,
                this,
                path.child(index),
                child,
                position.play(child.move()),
                variation + Integer.signum(index));
    }
}

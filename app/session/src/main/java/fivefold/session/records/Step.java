package fivefold.session.records;

import fivefold.game.study.Node;
import fivefold.game.study.NodePath;
import java.util.List;

/** The ways to move through a tree. */
public enum Step {
    START,
    BACK_TEN,
    BACK,
    FORWARD,
    FORWARD_TEN,
    END,
    PREVIOUS_VARIATION,
    NEXT_VARIATION;

    /**
     * Where the step leads; the same path if there is nowhere to go.
     *
     * @param line the end of the line being read, which passes through {@code here}
     */
    NodePath from(Node root, NodePath here, NodePath line) {
        return switch (this) {
            case START -> NodePath.ROOT;
            case BACK_TEN -> line.prefix(here.depth() - 10);
            case BACK -> here.parent();
            case FORWARD -> line.prefix(here.depth() + 1);
            case FORWARD_TEN -> line.prefix(here.depth() + 10);
            case END -> line;
            case PREVIOUS_VARIATION -> sideways(root, here, -1);
            case NEXT_VARIATION -> sideways(root, here, 1);
        };
    }

    /** Changes branch at the nearest fork above that has one on that side, and keeps the move number if it can. */
    private static NodePath sideways(Node root, NodePath here, int direction) {
        List<Node> nodes = root.nodesAlong(here);
        for (NodePath step = here; !step.isRoot(); step = step.parent()) {
            Node parent = step.depth() == 1 ? root : nodes.get(step.depth() - 2);
            int sibling = step.index() + direction;
            if (sibling >= 0 && sibling < parent.childCount()) {
                return root.endOfLine(step.parent().child(sibling)).prefix(here.depth());
            }
        }
        return here;
    }
}

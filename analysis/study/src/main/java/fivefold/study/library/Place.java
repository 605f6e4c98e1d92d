package fivefold.study.library;

import fivefold.game.Symmetry;
import fivefold.game.study.Node;
import fivefold.game.study.NodePath;
import fivefold.game.study.Signpost;
import fivefold.game.symmetry.Symmetries;

/**
 * A node of a chapter, as it is seen from a board that may lie another way.
 *
 * @param node as it is stored
 * @param symmetry turns what is stored into what is seen
 */
public record Place(NodePath path, Node node, Symmetry symmetry) {
    Place child(int index) {
        return new Place(path.child(index), node.child(index), symmetry);
    }

    Place turnedBy(Symmetry further) {
        return new Place(path, node, Symmetries.compose(symmetry, further));
    }

    Signpost signpost() {
        return node.notes().signpost();
    }

    String comment() {
        return node.notes().comment();
    }
}

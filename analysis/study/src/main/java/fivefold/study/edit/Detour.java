package fivefold.study.edit;

import fivefold.game.Move;
import fivefold.game.Symmetry;
import fivefold.game.study.Node;
import fivefold.game.study.NodePath;
import fivefold.game.study.Study;
import fivefold.study.library.Place;
import fivefold.study.library.TreeWalk;
import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;

/**
 * A way through a chapter that crosses over to lines stored turned or in another move order. It is shown as a study in
 * which each such line hangs, turned to fit, below the move that crossed over. The stored study does not change.
 */
final class Detour {
    private final Study stored;
    private final Study shown;
    private final int chapter;

    private final @Nullable Crossing last;

    /**
     * One move that leads to another place.
     *
     * @param entry the path to that move in the shown study
     */
    private record Crossing(Detour before, NodePath entry, Move move, Place target) {}

    private Detour(Study stored, Study shown, int chapter, @Nullable Crossing last) {
        this.stored = stored;
        this.shown = shown;
        this.chapter = chapter;
        this.last = last;
    }

    static Detour none(Study study) {
        return new Detour(study, study, 0, null);
    }

    Study shown() {
        return shown;
    }

    /** Whether a place in the shown study lies beyond a crossing. */
    boolean borrows(Cursor seen) {
        return towards(seen).last != null;
    }

    /** The stored node for a place in the shown study. */
    Place placeOf(Cursor seen) {
        Crossing crossing = towards(seen).last;
        NodePath path = crossing == null ? seen.path() : rebased(seen.path(), crossing.entry, crossing.target.path());
        return new Place(
                path,
                stored.chapter(seen.chapter()).root().at(path),
                crossing == null ? Symmetry.IDENTITY : crossing.target.symmetry());
    }

    /** Where a stored path is shown; it must lie at or below the place that the last crossing leads to. */
    NodePath seenPath(NodePath path) {
        return last == null ? path : rebased(path, last.target.path(), last.entry);
    }

    /** Only the crossings on the way to a place. */
    Detour towards(Cursor seen) {
        Detour detour = this;
        while (detour.last != null
                && !(seen.chapter() == detour.chapter && seen.path().startsWith(detour.last.entry))) {
            detour = detour.last.before;
        }
        return detour;
    }

    /** Crosses from a place by a move, to the stored node that has the resulting position. */
    Detour cross(Cursor from, Move move, Place target) {
        Detour before = towards(from);
        Snapshot parent = new Snapshot(before.shown, from);
        Node turned = stored.chapter(from.chapter())
                .root()
                .at(target.path())
                .seenUnder(target.symmetry(), parent.chapter().start().size());
        Node grown = Trees.withLastChild(parent.node(), Node.of(move, turned.notes(), turned.children()));
        NodePath entry = from.path().child(grown.childCount() - 1);
        return new Detour(
                stored, parent.withNode(grown).study(), from.chapter(), new Crossing(before, entry, move, target));
    }

    /** As much of this detour as still leads to the cursor of an edited study. */
    Detour resumedIn(Snapshot edited) {
        Detour rebuilt = none(edited.study());
        Detour longest = rebuilt;
        if (edited.cursor().chapter() != chapter
                || !edited.chapter().start().equals(stored.chapter(chapter).start())) {
            return longest;
        }
        Node root = edited.chapter().root();
        for (Crossing crossing : crossings()) {
            NodePath from = retraced(departureOf(crossing), root);
            NodePath to = retraced(crossing.target.path(), root);
            if (from == null || to == null || !rebuilt.leadsTo(from)) {
                break;
            }
            Place target = new Place(to, root.at(to), crossing.target.symmetry());
            rebuilt = rebuilt.cross(new Cursor(chapter, rebuilt.seenPath(from)), crossing.move, target);
            if (rebuilt.leadsTo(edited.path())) {
                longest = rebuilt;
            }
        }
        return longest;
    }

    private boolean leadsTo(NodePath path) {
        return last == null || path.startsWith(last.target.path());
    }

    private @Nullable NodePath retraced(NodePath path, Node otherRoot) {
        NodePath found = TreeWalk.retrace(stored.chapter(chapter).root(), path, otherRoot);
        return found.depth() == path.depth() ? found : null;
    }

    private NodePath departureOf(Crossing crossing) {
        return placeOf(new Cursor(chapter, crossing.entry.parent())).path();
    }

    private Deque<Crossing> crossings() {
        Deque<Crossing> inOrder = new ArrayDeque<>();
        for (Crossing crossing = last; crossing != null; crossing = crossing.before.last) {
            inOrder.addFirst(crossing);
        }
        return inOrder;
    }

    /** A path with one beginning exchanged for another. */
    private static NodePath rebased(NodePath path, NodePath beginning, NodePath other) {
        int[] indices = path.indices();
        NodePath result = other;
        for (int i = beginning.depth(); i < indices.length; i++) {
            result = result.child(indices[i]);
        }
        return result;
    }
}

package fivefold.study.edit;

import fivefold.game.Move;
import fivefold.game.Position;
import fivefold.game.Symmetry;
import fivefold.game.study.Chapter;
import fivefold.game.study.Node;
import fivefold.game.study.NodePath;
import fivefold.game.study.Study;
import fivefold.game.symmetry.Symmetries;
import java.util.List;

/**
 * A move with all that follows it, taken out of its study. It shares the study's nodes, so taking one costs nothing.
 *
 * @param chapter holds only the branch and the moves that lead to it, with their notes
 * @param depth the number of moves down to the branch's first; 0 for a whole chapter
 * @param symmetry turns the chapter into what was seen on the board
 */
public record Branch(Chapter chapter, int depth, Symmetry symmetry) {
    public static Branch at(Snapshot place, Symmetry symmetry) {
        Node kept = place.node();
        List<Node> parents = Trees.parentsAlong(place.chapter().root(), place.path());
        for (int i = parents.size() - 1; i >= 0; i--) {
            kept = parents.get(i).withChildren(List.of(kept));
        }
        Chapter chapter = place.chapter().withRoot(kept);
        // A side line did not end as the game did.
        boolean onMainLine = place.path().variationStart().isRoot();
        return new Branch(
                onMainLine ? chapter : chapter.withInfo(chapter.info().withResult(null)),
                place.path().depth(),
                symmetry);
    }

    /** A chapter in which some moves lead to the root of a tree. */
    public static Chapter behind(Position start, List<Move> moves, Node tree) {
        Node node = tree;
        for (int ply = moves.size() - 1; ply >= 0; ply--) {
            node = Node.EMPTY_ROOT.withChildren(List.of(Node.of(moves.get(ply), node.notes(), node.children())));
        }
        return Chapter.of(start).withRoot(node);
    }

    /** The way to the branch's first move. */
    NodePath path() {
        return NodePath.of(new int[depth]);
    }

    /** The branch as a study of its own, the way up that it was seen, with the cursor on its first move. */
    public Snapshot extracted() {
        return new ChapterEdit.Transform(new Cursor(0, path()), symmetry).applyTo(Study.of(chapter));
    }

    /** The same branch for a study that is stored another way up than it is seen. */
    public Branch turnedBy(Symmetry further) {
        return new Branch(chapter, depth, Symmetries.compose(symmetry, further));
    }

    /** The number of its moves, without those that lead to it. */
    public long moveCount() {
        return chapter.root().movesBelow() - Math.max(0, depth - 1);
    }
}

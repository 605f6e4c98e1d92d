package fivefold.study.edit;

import fivefold.game.GameException;
import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.Symmetry;
import fivefold.game.study.Marks;
import fivefold.game.study.Node;
import fivefold.game.study.Notes;
import fivefold.game.study.Review;
import fivefold.game.study.Signpost;
import fivefold.game.symmetry.Symmetries;
import fivefold.game.words.Words;
import fivefold.study.library.TreeWalk;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Fits a branch to a node. If the node has a position on the way to the branch, turned or in another order, the branch
 * is aligned to it. Anywhere else its moves are replayed as they were seen.
 */
final class BranchPaste {
    private final Snapshot target;
    private final Position position;
    private final ImportCounter tally;

    BranchPaste(Snapshot target, ImportCounter tally) {
        this.target = target;
        this.position = target.position();
        this.tally = tally;
    }

    Imported paste(Branch branch) {
        Node united = aligned(branch);
        return tally.result(target.withNode(united != null ? united : replayed(branch)));
    }

    private @Nullable Node aligned(Branch branch) {
        Position theirs = branch.chapter().start();
        Node node = branch.chapter().root();
        for (int depth = 0; ; depth++) {
            List<Symmetry> turns = Symmetries.between(theirs, position);
            if (!turns.isEmpty()) {
                Symmetry turn = turns.contains(branch.symmetry()) ? branch.symmetry() : turns.get(0);
                Node tree = node.withNotes(depth == branch.depth() ? notesFor(node, turn) : Notes.NONE);
                Node valid = theirs.rule() == position.rule() ? tree : tally.withoutAnalysis(tree);
                return TreeMerge.unite(target.node(), valid, theirs, turn, tally);
            }
            if (depth == branch.depth()) {
                return null;
            }
            node = node.child(0);
            theirs = theirs.play(node.move());
        }
    }

    /** A glyph, board text and a review are about a move, and in another order the last move is another. */
    private Notes notesFor(Node theirs, Symmetry turn) {
        boolean sameMove =
                turn.apply(theirs.move(), position.size()).equals(target.node().move());
        return sameMove
                ? theirs.notes()
                : theirs.notes().withGlyph(null).withSignpost(Signpost.NONE).withReview(Review.NONE);
    }

    /** Stones keep their colours, so the branch's own move is left out if it is not that side's turn. */
    private Node replayed(Branch branch) {
        Position start = branch.chapter().start();
        Node top = Trees.turned(branch.chapter().root().at(branch.path()), branch.symmetry(), start.size());
        boolean withTop = branch.depth() > 0 && start.toMove().after(branch.depth() - 1) == position.toMove();
        tally.add(Imported.Count.REPLAYED, 1);
        tally.add(Imported.Count.MOVES_LEFT_OUT, withTop || branch.depth() == 0 ? 0 : 1);
        if (branch.depth() == 0 && start.toMove() != position.toMove()) {
            throw new GameException(Checks.TEXT.get("refused.otherTurn", Words.of(start.toMove())));
        }
        Node tree = Node.EMPTY_ROOT.withChildren(withTop ? List.of(top) : top.children());
        return TreeMerge.unite(
                target.node(), tally.withoutAnalysis(playable(tree)), position, Symmetry.IDENTITY, tally);
    }

    /** The tree without the moves whose points are taken or off the board, and all that follows them. */
    private Node playable(Node tree) {
        Deque<List<Node>> kept = new ArrayDeque<>();
        kept.push(new ArrayList<>());
        TreeWalk.below(tree, new TreeWalk.Visitor() {
            @Override
            public boolean enter(Node node, TreeWalk walk) {
                if (node.move() instanceof Point point && !position.isFree(point)) {
                    tally.add(Imported.Count.MOVES_LEFT_OUT, 1 + node.movesBelow());
                    return false;
                }
                kept.push(new ArrayList<>(node.childCount()));
                return true;
            }

            @Override
            public void leave(Node node) {
                Node rest = Trees.with(node, node.move(), onBoard(node.notes()), kept.pop());
                kept.getFirst().add(rest);
            }
        });
        return tree.withChildren(kept.pop());
    }

    private Notes onBoard(Notes notes) {
        if (notes.marks().points().stream().allMatch(point -> point.isOn(position.size()))) {
            return notes;
        }
        tally.add(Imported.Count.MARKS_LEFT_OUT, 1);
        return notes.withMarks(Marks.NONE);
    }
}

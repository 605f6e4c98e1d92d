package fivefold.study.edit;

import fivefold.game.Move;
import fivefold.game.Position;
import fivefold.game.Side;
import fivefold.game.Symmetry;
import fivefold.game.study.Node;
import fivefold.game.study.NodePath;
import fivefold.game.study.Notes;
import fivefold.game.symmetry.Symmetries;
import fivefold.study.library.TreeWalk;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Unites two trees that start from the same position. It walks theirs, and keeps in hand every node of ours that the
 * same line reaches under some symmetry: wherever the position is symmetric a line may go on in a mirror image, and ours
 * may hold both images. A move that none of them has is added to the first, with all below it.
 */
final class TreeMerge implements TreeWalk.Visitor {
    private final Side first;
    private final int size;
    private final SymmetryTracker tracker;
    private final ImportCounter tally;
    private final NoteMerge notes;

    /** For each node on the way down their tree, the nodes of ours that match it. */
    private final Deque<List<Match>> matches = new ArrayDeque<>();

    /** One of our nodes, as it grows. */
    private static final class Match {
        private final @Nullable Match parent;
        private final int index;

        /** Turns their position into ours. */
        private final Symmetry turn;

        private Node node;

        Match(@Nullable Match parent, int index, Symmetry turn, Node node) {
            this.parent = parent;
            this.index = index;
            this.turn = turn;
            this.node = node;
        }

        @SuppressWarnings("ReferenceEquality") // an untouched node stays shared
        void handToParent() {
            if (parent != null && parent.node.child(index) != node) {
                parent.node = Trees.replace(parent.node, NodePath.of(index), node);
            }
        }
    }

    private TreeMerge(Position theirStart, ImportCounter tally) {
        this.first = theirStart.toMove();
        this.size = theirStart.size();
        this.tracker = new SymmetryTracker(theirStart);
        this.tally = tally;
        this.notes = new NoteMerge(tally);
    }

    /** Our tree with all that theirs adds. {@code turn} takes their start to ours. */
    static Node unite(Node ours, Node theirs, Position theirStart, Symmetry turn, ImportCounter tally) {
        TreeMerge merge = new TreeMerge(theirStart, tally);
        Match top = new Match(null, 0, turn, ours);
        merge.arrive(theirs, List.of(top));
        TreeWalk.below(theirs, merge);
        return top.node;
    }

    @Override
    public boolean enter(Node theirs, TreeWalk walk) {
        List<Match> found = new ArrayList<>(1);
        for (Match parent : matches.getFirst()) {
            collect(parent, theirs.move(), found);
        }
        if (found.isEmpty()) {
            add(theirs, matches.getFirst().get(0));
            return false;
        }
        tally.share();
        tracker.set(theirs.move(), first.after(walk.depth() - 1));
        arrive(theirs, found);
        return true;
    }

    @Override
    public void leave(Node theirs) {
        tracker.set(theirs.move(), null);
        matches.pop().forEach(Match::handToParent);
    }

    private void collect(Match parent, Move move, List<Match> found) {
        List<Move> tried = new ArrayList<>(1);
        for (Symmetry mirror : tracker.symmetries()) {
            Symmetry turn = Symmetries.compose(mirror, parent.turn);
            Move image = turn.apply(move, size);
            if (!tried.contains(image)) {
                tried.add(image);
                for (int i = 0; i < parent.node.childCount(); i++) {
                    if (parent.node.child(i).move().equals(image)) {
                        found.add(new Match(parent, i, turn, parent.node.child(i)));
                    }
                }
            }
        }
    }

    private void add(Node branch, Match parent) {
        tally.admit(1 + branch.movesBelow());
        tally.add(Imported.Count.BRANCHES_TURNED, parent.turn == Symmetry.IDENTITY ? 0 : 1);
        parent.node = Trees.withLastChild(parent.node, Trees.turned(branch, parent.turn, size));
    }

    private void arrive(Node theirs, List<Match> found) {
        matches.push(found);
        if (!theirs.notes().equals(Notes.NONE) && found.stream().noneMatch(match -> holds(match, theirs.notes()))) {
            Match home = found.get(0);
            home.node = home.node.withNotes(
                    notes.join(home.node.notes(), theirs.notes().transformed(home.turn, size)));
        }
    }

    private boolean holds(Match match, Notes theirs) {
        return tracker.symmetries().stream()
                .map(mirror -> theirs.transformed(Symmetries.compose(mirror, match.turn), size))
                .anyMatch(turned -> NoteMerge.holds(match.node.notes(), turned));
    }
}

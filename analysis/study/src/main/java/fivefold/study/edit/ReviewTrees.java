package fivefold.study.edit;

import fivefold.game.Move;
import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.study.Chapter;
import fivefold.game.study.Judgement;
import fivefold.game.study.Node;
import fivefold.game.study.NodePath;
import fivefold.game.study.Notes;
import fivefold.game.study.Review;
import fivefold.study.library.TreeWalk;
import fivefold.study.review.ReviewedGame;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

/** Puts a review into a tree, and takes it out again without touching what is the user's. */
final class ReviewTrees {
    private ReviewTrees() {}

    /**
     * The tree without its judgements and suggested moves. A suggestion stays, as the user's own, if the user has
     * annotated it, played on from it or made it the main line.
     */
    static Node stripped(Node root) {
        Deque<Level> open = new ArrayDeque<>(List.of(new Level(root, false)));
        TreeWalk.below(root, new TreeWalk.Visitor() {
            @Override
            public boolean enter(Node node, TreeWalk walk) {
                open.push(new Level(node, open.getFirst().promotesNextChild()));
                return true;
            }

            @Override
            public void leave(Node node) {
                Level level = open.pop();
                if (level.isUsers()) {
                    open.getFirst().kept.add(level.rest());
                }
            }
        });
        return open.pop().rest();
    }

    /** The chapter with these judgements on its main line, as far as that is still the game that was reviewed. */
    static Chapter reviewed(Chapter chapter, ReviewedGame game) {
        int length = game.sharedLength(chapter);
        Node root = chapter.root();
        for (int ply = 1; ply <= length; ply++) {
            root = withReview(root, ply, Review.NONE);
        }
        root = stripped(root);
        NodePath end = root.endOfLine(NodePath.ROOT);
        for (int ply = 1; ply <= length; ply++) {
            Judgement judgement = game.judgement(ply);
            root = judgement == null ? root : withReview(root, ply, new Review(judgement, false));
            if (judgement != null && judgement.isFault()) {
                root = suggest(root, end.prefix(ply - 1), playable(game.before(ply), judgement.best()), end);
                root = suggest(root, end.prefix(ply), playable(game.before(ply + 1), judgement.played()), end);
            }
        }
        return chapter.withRoot(root);
    }

    private static Node withReview(Node root, int ply, Review review) {
        NodePath path = NodePath.of(new int[ply]);
        Node node = root.at(path);
        return Trees.replace(root, path, node.withNotes(node.notes().withReview(review)));
    }

    /** Follows the moves that are stored, and adds the rest as suggestions. */
    private static Node suggest(Node root, NodePath from, List<Move> line, NodePath gameEnd) {
        Deque<Move> rest = new ArrayDeque<>(line);
        NodePath path = from;
        while (!rest.isEmpty() && root.at(path).indexOf(rest.getFirst()) >= 0) {
            path = path.child(root.at(path).indexOf(rest.pop()));
        }
        if (rest.isEmpty()) {
            return root;
        }
        // A game that was resigned must not grow longer, so its last move is given again in a variation.
        if (path.equals(gameEnd)) {
            rest.push(root.at(path).move());
            path = path.parent();
        }
        List<Node> chain = List.of();
        while (!rest.isEmpty()) {
            chain = List.of(Node.of(rest.removeLast(), Notes.NONE.withReview(Review.SUGGESTED), chain));
        }
        return Trees.replace(root, path, Trees.withLastChild(root.at(path), chain.get(0)));
    }

    /** A record that was edited by hand may hold a line that does not fit. */
    private static List<Move> playable(Position start, Judgement.Line line) {
        List<Move> moves = new ArrayList<>();
        Position position = start;
        for (Point point : line.moves()) {
            if (position.outcome() != null || !position.isFree(point)) {
                break;
            }
            moves.add(point);
            position = position.play(point);
        }
        return moves;
    }

    /** A node whose children are being sifted. */
    private static final class Level {
        private final Node node;
        private final boolean promoted;
        private final List<Node> kept = new ArrayList<>(1);
        private boolean firstChildSeen;

        Level(Node node, boolean promoted) {
            this.node = node;
            this.promoted = promoted;
        }

        /** Suggestions are added last, so one that comes before a move of the reviewed game was put there. */
        boolean promotesNextChild() {
            boolean first = !firstChildSeen;
            firstChildSeen = true;
            return first
                    && isSuggested(node.child(0))
                    && (promoted
                            || node.children().stream()
                                    .anyMatch(child -> child.notes().review().judgement() != null));
        }

        boolean isUsers() {
            return !isSuggested(node)
                    || promoted
                    || !kept.isEmpty()
                    || !ownNotes().equals(Notes.NONE);
        }

        Node rest() {
            return Trees.with(node, node.move(), ownNotes(), kept);
        }

        private Notes ownNotes() {
            Notes notes = node.notes();
            return notes.review().equals(Review.NONE) ? notes : notes.withReview(Review.NONE);
        }

        private static boolean isSuggested(Node node) {
            return node.notes().review().suggested();
        }
    }
}

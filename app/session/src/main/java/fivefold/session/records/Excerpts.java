package fivefold.session.records;

import fivefold.game.Position;
import fivefold.game.Side;
import fivefold.game.notation.Notation;
import fivefold.game.study.Chapter;
import fivefold.game.study.Node;
import fivefold.game.study.Notes;
import fivefold.game.study.Review;
import fivefold.study.edit.Snapshot;
import java.util.List;

/** The position at a cursor, taken out of its study. */
public final class Excerpts {
    private Excerpts() {}

    /** As text that pastes back: the moves if they start from an empty board, else the stones. */
    public static String text(Snapshot place) {
        Position start = place.chapter().start();
        return start.stoneCount() == 0
                        && start.toMove() == Side.BLACK
                        && !place.path().isRoot()
                ? Notation.compact(place.moves())
                : Notation.stones(place.position());
    }

    /** As a chapter of the moves that lead to it, with their notes and without their alternatives. */
    public static Chapter line(Snapshot place) {
        Node root = place.chapter().root();
        List<Node> nodes = root.nodesAlong(place.path());
        List<Node> rest = List.of();
        for (int i = nodes.size() - 1; i >= 0; i--) {
            rest = List.of(nodes.get(i).withChildren(rest));
        }
        return place.chapter().withRoot(root.withChildren(rest));
    }

    /** As a chapter of set-up stones, with the comment, the marks and the analysis that belong to the position. */
    public static Chapter chapter(Snapshot place) {
        Position position = place.position();
        Notes notes = place.node().notes().withGlyph(null).withReview(Review.NONE);
        return Chapter.of(position.withTurn(position.toMove()))
                .withRuleAssumed(place.chapter().ruleAssumed())
                .withRoot(Node.EMPTY_ROOT.withNotes(notes));
    }
}

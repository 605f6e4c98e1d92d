package fivefold.study.proof;

import fivefold.game.study.Node;
import fivefold.game.study.Notes;
import fivefold.game.study.Rating;
import fivefold.game.study.Signpost;
import fivefold.game.study.Study;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;

/** Compares a tree with an edited copy. They share what has not changed, which is therefore never walked. */
@SuppressWarnings("ReferenceEquality")
public final class TreeChanges {
    private TreeChanges() {}

    /** Whether the studies have the same starts and moves, whatever their notes. */
    public static boolean haveSameMoves(Study one, Study other) {
        if (one == other || one.chapters().size() != other.chapters().size()) {
            return one == other;
        }
        return IntStream.range(0, one.chapters().size())
                .allMatch(index ->
                        one.chapter(index).start().equals(other.chapter(index).start())
                                && haveSameMoves(
                                        one.chapter(index).root(),
                                        other.chapter(index).root()));
    }

    private static boolean haveSameMoves(Node one, Node other) {
        Deque<Node> pairs = new ArrayDeque<>(List.of(one, other));
        while (!pairs.isEmpty()) {
            Node left = pairs.pop();
            Node right = pairs.pop();
            if (left != right) {
                if (!left.move().equals(right.move()) || left.childCount() != right.childCount()) {
                    return false;
                }
                for (int index = 0; index < left.childCount(); index++) {
                    pairs.push(left.child(index));
                    pairs.push(right.child(index));
                }
            }
        }
        return true;
    }

    /** The moves and ratings that pasting proofs has added to a tree, with the moves that lead to them. */
    public static Node additions(Node before, Node after) {
        List<Node> changed = new ArrayList<>();
        for (int index = 0; index < after.childCount(); index++) {
            if (index >= before.childCount()) {
                changed.add(after.child(index));
            } else if (before.child(index) != after.child(index)) {
                changed.add(additions(before.child(index), after.child(index)));
            }
        }
        Rating rating = after.notes().signpost().rating();
        boolean rated = !Objects.equals(rating, before.notes().signpost().rating());
        return Node.of(after.move(), Notes.NONE.withSignpost(Signpost.NONE.withRating(rated ? rating : null)), changed);
    }
}

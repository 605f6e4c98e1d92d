package fivefold.study.edit;

import fivefold.game.study.Chapter;
import fivefold.game.study.Extras;
import fivefold.game.study.GameInfo;
import fivefold.game.study.Node;
import fivefold.game.study.OpeningPlay;
import fivefold.game.study.PlayLog;
import fivefold.game.study.Study;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Whether one study has all that another has, so that nothing is lost when it takes the other's place. */
public final class Containment {
    private Containment() {}

    /** Each chapter of {@code part} needs one of its own in {@code whole}, in the same order. */
    public static boolean holds(Study whole, Study part) {
        Iterator<Chapter> candidates = whole.chapters().iterator();
        for (Chapter chapter : part.chapters()) {
            boolean found = false;
            while (!found && candidates.hasNext()) {
                found = holds(candidates.next(), chapter);
            }
            if (!found) {
                return false;
            }
        }
        return holds(whole.extras(), part.extras());
    }

    public static boolean holds(Chapter whole, Chapter part) {
        return whole.start().equals(part.start())
                && (part.title().isEmpty() || part.title().equals(whole.title()))
                && holds(whole.info(), part.info())
                && holds(whole.extras(), part.extras())
                && holds(whole.root(), part.root())
                && (part.info().result() == null || whole.mainLine().equals(part.mainLine()));
    }

    private static boolean holds(Extras whole, Extras part) {
        return whole.fields().entrySet().containsAll(part.fields().entrySet());
    }

    private static boolean holds(GameInfo whole, GameInfo part) {
        return whole.tags().entrySet().containsAll(part.tags().entrySet())
                && (part.result() == null || part.result() == whole.result())
                && (part.opening().equals(OpeningPlay.NONE) || part.opening().equals(whole.opening()))
                && continues(whole.play(), part.play());
    }

    private static boolean continues(@Nullable PlayLog later, @Nullable PlayLog earlier) {
        return earlier == null
                || (later != null
                        && later.players().equals(earlier.players())
                        && later.clock().equals(earlier.clock())
                        && later.moveTimes().size() >= earlier.moveTimes().size());
    }

    private static boolean holds(Node wholeRoot, Node partRoot) {
        Deque<Node> pairs = new ArrayDeque<>(List.of(wholeRoot, partRoot));
        while (!pairs.isEmpty()) {
            Node whole = pairs.pop();
            Node part = pairs.pop();
            if (!NoteMerge.holds(whole.notes(), part.notes())) {
                return false;
            }
            for (Node child : part.children()) {
                int index = whole.indexOf(child.move());
                if (index < 0) {
                    return false;
                }
                pairs.push(child);
                pairs.push(whole.child(index));
            }
        }
        return true;
    }
}

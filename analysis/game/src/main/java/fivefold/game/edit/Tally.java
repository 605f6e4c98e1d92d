package fivefold.game.edit;

import fivefold.game.study.Node;
import fivefold.game.study.Study;
import java.util.EnumMap;
import java.util.Map;

/** Counts what an import does, and holds it to the limit on moves. */
final class Tally {
    private final Map<Imported.Count, Long> counts = new EnumMap<>(Imported.Count.class);
    private long total;

    Tally(Study target) {
        total = target.moveCount();
    }

    void add(Imported.Count count, long more) {
        if (more > 0) {
            counts.merge(count, more, Long::sum);
        }
    }

    /** Claims room for moves, before any memory is spent on them. */
    void admit(long moves) {
        total += moves;
        Checks.requireRoomFor(total);
        add(Imported.Count.MOVES_ADDED, moves);
    }

    /** A tree without what engines said of it, for another rule or other stones. */
    @SuppressWarnings("ReferenceEquality") // a tree with nothing to lose comes back itself
    Node withoutAnalysis(Node tree) {
        Node bare = Trees.withoutAnalysis(tree);
        add(Imported.Count.ANALYSIS_LEFT_OUT, bare == tree ? 0 : 1);
        return bare;
    }

    Imported result(Snapshot after) {
        return new Imported(after, Map.copyOf(counts));
    }
}

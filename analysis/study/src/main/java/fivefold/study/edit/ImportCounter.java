package fivefold.study.edit;

import fivefold.game.study.Node;
import fivefold.game.study.Study;
import java.util.EnumMap;
import java.util.Map;
import java.util.function.DoubleConsumer;

/** Counts what an import does, reports its progress, and holds it to the limit on moves. */
final class ImportCounter {
    private static final int MOVES_PER_REPORT = 1 << 14;

    private final Map<Imported.Count, Long> counts = new EnumMap<>(Imported.Count.class);
    private final long offered;
    private final DoubleConsumer progress;
    private long total;
    private long added;
    private long shared;

    /** {@code offered} is the number of moves to be gone through. */
    ImportCounter(Study target, long offered, DoubleConsumer progress) {
        this.total = target.moveCount();
        this.offered = offered;
        this.progress = progress;
        progress.accept(0);
    }

    void add(Imported.Count count, long more) {
        if (more > 0) {
            counts.merge(count, more, Long::sum);
        }
    }

    /** One more move was there already. */
    void share() {
        if (++shared % MOVES_PER_REPORT == 0) {
            report();
        }
    }

    /** Claims room for moves, before any memory is spent on them. */
    void admit(long moves) {
        total += moves;
        Checks.requireRoomFor(total);
        report();
        added += moves;
    }

    /** A tree without what engines said of it, for another rule or other stones. */
    @SuppressWarnings("ReferenceEquality") // a tree with nothing to lose comes back itself
    Node withoutAnalysis(Node tree) {
        Node bare = Trees.withoutAnalysis(tree);
        add(Imported.Count.ANALYSIS_LEFT_OUT, bare == tree ? 0 : 1);
        return bare;
    }

    Imported result(Snapshot after) {
        add(Imported.Count.MOVES_ADDED, added);
        add(Imported.Count.MOVES_SHARED, shared);
        return new Imported(after, Map.copyOf(counts));
    }

    private void report() {
        progress.accept((double) (added + shared) / Math.max(1, offered));
    }
}

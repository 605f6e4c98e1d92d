package fivefold.formats.tree;

import fivefold.game.study.Chapter;
import fivefold.game.study.Node;
import java.util.List;
import java.util.function.DoubleConsumer;

/** Reports a writer's progress now and then, which is also where the user's cancel takes effect. */
public final class Pace {
    private static final int STEPS_BETWEEN_REPORTS = 1 << 14;

    private final DoubleConsumer progress;
    private final long steps;
    private long done;

    public Pace(long steps, DoubleConsumer progress) {
        this.steps = steps;
        this.progress = progress;
    }

    /** A step for each move of the chapters. */
    public static Pace ofMoves(List<Chapter> chapters, DoubleConsumer progress) {
        long moves = 0;
        for (Chapter chapter : chapters) {
            for (Node node : chapter.root().preorder()) {
                moves += node.childCount();
            }
        }
        return new Pace(moves, progress);
    }

    public void step() {
        if (++done % STEPS_BETWEEN_REPORTS == 0) {
            Refusals.stopIfInterrupted();
            progress.accept((double) done / steps);
        }
    }
}

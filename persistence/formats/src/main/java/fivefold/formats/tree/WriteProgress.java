package fivefold.formats.tree;

import fivefold.game.study.Chapter;
import fivefold.study.library.TreeWalk;
import java.util.List;
import java.util.function.DoubleConsumer;

/** Reports a writer's progress now and then, which is also where the user's cancel takes effect. */
public final class WriteProgress {
    private static final int STEPS_BETWEEN_REPORTS = 1 << 14;

    private final DoubleConsumer progress;
    private final long steps;
    private long done;

    public WriteProgress(long steps, DoubleConsumer progress) {
        this.steps = steps;
        this.progress = progress;
    }

    /** A step for each move of the chapters. */
    public static WriteProgress ofMoves(List<Chapter> chapters, DoubleConsumer progress) {
        return new WriteProgress(
                chapters.stream()
                        .mapToLong(chapter -> chapter.root().movesBelow())
                        .sum(),
                progress);
    }

    public void step() {
        if (++done % STEPS_BETWEEN_REPORTS == 0) {
            TreeWalk.stopIfInterrupted();
            progress.accept((double) done / steps);
        }
    }
}

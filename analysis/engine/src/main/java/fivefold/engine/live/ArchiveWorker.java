package fivefold.engine.live;

import fivefold.engine.threads.WorkQueue;
import fivefold.game.Position;
import fivefold.game.study.Evaluation;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Does for {@link AnalysisCache} all that takes time, in the background: recalling, backing up and saving. */
public final class ArchiveWorker implements AutoCloseable {
    /** What a kill can cost. */
    private static final Duration SAVE_DELAY = Duration.ofSeconds(1);

    private static final Duration CLOSE_PATIENCE = Duration.ofSeconds(5);

    private record Focus(ReadLine trail, Position position) {}

    private final AnalysisCache analysisCache;
    private final Archive archive;
    private final BackUp backUp;
    private final LiveAnalysis.Listener listener;
    private final WorkQueue worker = new WorkQueue("analysis archive");
    private final AtomicReference<@Nullable Focus> focus = new AtomicReference<>();
    private final AtomicBoolean awake = new AtomicBoolean();

    // These belong to the worker.
    private @Nullable ReadLine walked;
    private boolean saveDue;

    /** Nothing is read before the first call of {@link #follow}. The archive is closed with this. */
    public ArchiveWorker(AnalysisCache analysisCache, Archive archive, LiveAnalysis.Listener listener) {
        this.analysisCache = analysisCache;
        this.archive = archive;
        this.backUp = new BackUp(analysisCache, archive);
        this.listener = listener;
    }

    /** Turns to a position on a line and returns at once. A place that was left before its turn came is skipped. */
    public void follow(ReadLine trail, Position position) {
        focus.set(new Focus(trail, position));
        analysisCache.onJob(this::wake);
        wake();
    }

    /** Saves what is left, and waits a short while for that. */
    @Override
    public void close() {
        worker.closeWith(guarded(() -> {
            try (archive) {
                backUp.catchUp();
                save();
            }
        }));
        worker.awaitDone(CLOSE_PATIENCE);
    }

    private void wake() {
        if (!awake.getAndSet(true)) {
            worker.execute(guarded(this::work));
        }
    }

    private void work() {
        awake.set(false);
        catchUp(() -> {});
        Focus now = focus.getAndSet(null);
        if (now != null) {
            if (!now.trail().isSameAs(walked)) {
                walked = now.trail();
                catchUp(() -> now.trail().walk(analysisCache, backUp));
            }
            catchUp(() -> backUp.gather(now.position()));
        }
        if (!saveDue) {
            saveDue = true;
            worker.after(SAVE_DELAY, guarded(this::save));
        }
    }

    private void catchUp(Runnable first) {
        long before = analysisCache.revision();
        first.run();
        backUp.catchUp();
        if (analysisCache.revision() != before) {
            listener.updated();
        }
    }

    /** Merges with what the archive holds by now, which another window may have deepened. */
    private void save() {
        saveDue = false;
        Map<Position, UnaryOperator<Map<String, Evaluation>>> changes = new HashMap<>();
        for (Position position : analysisCache.take(AnalysisCache.ArchiveJob.SAVE)) {
            Map<String, Evaluation> ours = ArchivedParts.of(position, analysisCache.knowledgeOf(position));
            if (!ours.isEmpty()) {
                changes.put(
                        position,
                        theirs -> ArchivedParts.of(
                                position,
                                ArchivedParts.read(position, theirs).merge(ArchivedParts.read(position, ours))));
            }
        }
        if (!changes.isEmpty() && !archive.update(changes)) {
            changes.keySet().forEach(position -> analysisCache.note(AnalysisCache.ArchiveJob.SAVE, position));
        }
    }

    private Runnable guarded(Runnable task) {
        return () -> {
            try {
                task.run();
            } catch (RuntimeException failure) {
                listener.failed(failure);
            }
        };
    }
}

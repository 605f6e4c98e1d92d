package fivefold.engine.live;

import fivefold.engine.threads.Daemons;
import fivefold.game.Position;
import fivefold.game.study.Evaluation;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Does for {@link AnalysisCache} all that takes time, on a thread of its own: recalling, backing up and saving. */
public final class ArchiveWorker implements AutoCloseable {
    /** What a kill can cost. */
    private static final long SAVE_DELAY_MILLIS = 1000;

    private static final long CLOSE_PATIENCE_SECONDS = 5;

    private record Focus(ReadLine trail, Position position) {}

    private final AnalysisCache analysisCache;
    private final Archive archive;
    private final BackUp backUp;
    private final LiveAnalysis.Listener listener;
    private final ScheduledThreadPoolExecutor worker = new ScheduledThreadPoolExecutor(
            1, Daemons.named("analysis keeper"), new ThreadPoolExecutor.DiscardPolicy());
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
        worker.setExecuteExistingDelayedTasksAfterShutdownPolicy(false);
    }

    /** Turns to a position on a line and returns at once. A place that was left before its turn came is skipped. */
    public void follow(ReadLine trail, Position position) {
        focus.set(new Focus(trail, position));
        analysisCache.onChore(this::wake);
        wake();
    }

    /** Saves what is left, and waits a short while for that. */
    @Override
    public void close() {
        worker.execute(guarded(() -> {
            // Whatever is still queued would open the archive again.
            worker.shutdown();
            worker.getQueue().clear();
            try (archive) {
                backUp.catchUp();
                save();
            }
        }));
        try {
            worker.awaitTermination(CLOSE_PATIENCE_SECONDS, TimeUnit.SECONDS);
        } catch (InterruptedException impatient) {
            Thread.currentThread().interrupt();
        }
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
            Future<?> unused = worker.schedule(guarded(this::save), SAVE_DELAY_MILLIS, TimeUnit.MILLISECONDS);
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
        for (Position position : analysisCache.take(AnalysisCache.Chore.SAVE)) {
            Map<String, Evaluation> ours = ArchivedParts.of(analysisCache.knowledgeOf(position));
            if (!ours.isEmpty()) {
                changes.put(
                        position,
                        theirs -> ArchivedParts.of(
                                ArchivedParts.read(position, theirs).merge(ArchivedParts.read(position, ours))));
            }
        }
        if (!changes.isEmpty() && !archive.update(changes)) {
            changes.keySet().forEach(position -> analysisCache.note(AnalysisCache.Chore.SAVE, position));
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

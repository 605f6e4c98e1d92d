package fivefold.engine.live;

import fivefold.engine.Analysis;
import fivefold.engine.Engine;
import fivefold.engine.EngineSession;
import fivefold.engine.Request;
import fivefold.engine.claims.ConfirmingSession;
import fivefold.engine.preparation.Inquiry;
import fivefold.engine.threads.WorkQueue;
import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.study.Candidate;
import fivefold.game.study.Evaluation;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Keeps one engine searching the position that the user is looking at, on a thread of its own. */
public final class LiveAnalysis implements AutoCloseable {
    /** A quick look at every point for the heat map, the best few, then both again at more length. */
    private static final List<Stage> BEST_FEW_PLAN = List.of(
            new Stage(Scope.EVERY_POINT, Duration.ofMillis(120)),
            new Stage(Scope.BEST_FEW, Duration.ofSeconds(3)),
            new Stage(Scope.EVERY_POINT, Duration.ofSeconds(1)),
            new Stage(Scope.BEST_FEW, null));

    private static final List<Stage> EVERY_POINT_PLAN = List.of(new Stage(Scope.EVERY_POINT, null));

    /** Told of what happens, on the analysis thread. */
    public interface Listener {
        /** The findings have changed, or the search has come to its end. */
        void updated();

        /** The engine failed. Its session is closed, and the next position gets a new one. */
        void failed(RuntimeException failure);
    }

    private record Stage(Scope scope, @Nullable Duration time) {}

    private record Answer(Inquiry inquiry, Evaluation evaluation) {}

    private static final class Task {
        private final Position position;
        private final Scope scope;
        private final int few;
        private final @Nullable Inquiry inquiry;
        private volatile boolean over;

        Task(Position position, Scope scope, int few, @Nullable Inquiry inquiry) {
            this.few = few;
            this.inquiry = inquiry;
            this.position = position;
            this.scope = scope;
        }
    }

    private final Engine engine;
    private final int threads;
    private final AnalysisCache analysisCache;
    private final Listener listener;
    private final WorkQueue worker = new WorkQueue("live analysis");

    /** Belongs to the thread that calls {@link #follow}. */
    private @Nullable Task current;

    /** Belongs to the worker. */
    private @Nullable EngineSession session;

    /** Kept apart from the findings, where a lost line at the top would mean a lost position. */
    private volatile @Nullable Answer answer;

    public LiveAnalysis(Engine engine, int threads, AnalysisCache analysisCache, Listener listener) {
        this.engine = engine;
        this.threads = threads;
        this.analysisCache = analysisCache;
        this.listener = listener;
    }

    /** Turns to a position and its {@code few} best moves, and returns at once. Asking again for the same search leaves it running. */
    public void follow(Position position, Scope scope, int few) {
        follow(position, scope, few, null);
    }

    /** Turns to a narrower question in the same way. */
    public void follow(Inquiry inquiry) {
        follow(inquiry.position(), Scope.BEST_FEW, 0, inquiry);
    }

    /** The best answer so far, if this is the question that was answered last. */
    public @Nullable Evaluation answerTo(Inquiry inquiry) {
        Answer last = answer;
        return last != null && last.inquiry().equals(inquiry) ? last.evaluation() : null;
    }

    private void follow(Position position, Scope scope, int few, @Nullable Inquiry inquiry) {
        if (current != null
                && current.position.equals(position)
                && current.scope == scope
                && current.few == few
                && Objects.equals(current.inquiry, inquiry)) {
            return;
        }
        pause();
        if (position.outcome() == null) {
            Task task = new Task(position, scope, few, inquiry);
            current = task;
            worker.execute(() -> run(task));
        }
    }

    public void pause() {
        if (current != null) {
            current.over = true;
            current = null;
        }
    }

    public boolean isSearching() {
        return current != null && !current.over;
    }

    @Override
    public void close() {
        pause();
        worker.closeWith(this::closeSession);
    }

    private void run(Task task) {
        try {
            if (task.inquiry != null) {
                inquire(task, task.inquiry);
                return;
            }
            for (Stage stage : task.scope == Scope.BEST_FEW ? BEST_FEW_PLAN : EVERY_POINT_PLAN) {
                if (!task.over) {
                    search(task, stage);
                }
            }
        } catch (RuntimeException failure) {
            listener.failed(failure);
            closeSession();
        } finally {
            task.over = true;
            listener.updated();
        }
    }

    private void inquire(Task task, Inquiry inquiry) {
        Consumer<Analysis> keep = analysis -> {
            Evaluation found = analysis.evaluation();
            if (found.depth() > 0 || found.lines().isEmpty()) {
                answer = new Answer(inquiry, found);
                listener.updated();
            }
        };
        inquiry.pursue(session(), threads, keep, () -> task.over);
    }

    private EngineSession session() {
        if (session == null) {
            session = new ConfirmingSession(engine.open());
        }
        return session;
    }

    private void search(Task task, Stage stage) {
        List<Candidate> settled = analysisCache.find(task.position).settled();
        Request request = Request.UNLIMITED
                .withThreads(threads)
                .withLines(stage.scope() == Scope.BEST_FEW ? task.few : Request.ALL_LINES)
                .withExcluded(settled.stream().map(Candidate::move).collect(Collectors.toSet()));
        Duration time = stage.time();
        Consumer<Analysis> keep = analysis -> {
            // A search cut short before its first full pass has no scores worth showing.
            if (analysis.evaluation().depth() > 0 && analysisCache.offer(including(settled, analysis), stage.scope())) {
                listener.updated();
            }
        };
        keep.accept(session()
                .analyze(task.position, time == null ? request : request.withTime(time), keep, () -> task.over));
    }

    /** With the excluded moves put back, a result speaks for every move again: if its best is lost, the position is. */
    private static Analysis including(List<Candidate> excluded, Analysis analysis) {
        Evaluation rest = analysis.evaluation();
        Set<Point> searched = rest.lines().stream().map(Candidate::move).collect(Collectors.toSet());
        List<Candidate> lines = Stream.concat(
                        rest.lines().stream(), excluded.stream().filter(line -> !searched.contains(line.move())))
                .sorted(Knowledge.BEST_FIRST)
                .toList();
        return new Analysis(analysis.position(), rest.withLines(lines));
    }

    private void closeSession() {
        EngineSession closing = session;
        session = null;
        if (closing != null) {
            closing.close();
        }
    }
}

package fivefold.workbench.desk;

import fivefold.engine.Engine;
import fivefold.engine.EngineException;
import fivefold.engine.live.Findings;
import fivefold.engine.live.LiveAnalysis;
import fivefold.engine.live.Scope;
import fivefold.game.Position;
import fivefold.game.scene.Scores;
import fivefold.game.study.Candidate;
import fivefold.game.study.Evaluation;
import fivefold.game.study.Node;
import fivefold.game.study.Score;
import fivefold.game.text.Messages;
import fivefold.workbench.settings.Setting;
import fivefold.workbench.settings.Settings;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** Runs live analysis on the active record's position, and answers what is known of any position. */
public final class Assessor implements AutoCloseable {
    private static final Messages TEXT = Messages.of(Assessor.class);

    /** One core is left to the window, and a laptop's fans are spared. */
    private static final int THREADS =
            Math.max(1, Math.min(4, Runtime.getRuntime().availableProcessors() - 1));

    private final Signal changed = new Signal();
    private final Findings findings = new Findings();
    private final Desk desk;
    private final Settings settings;
    private final LiveAnalysis live;
    private boolean started;

    /**
     * Analysis begins with {@link #start}.
     *
     * @param ui runs an action on the thread that owns the desk
     * @param failures told on that thread of an engine's failure, after which analysis is off
     */
    public Assessor(Desk desk, Settings settings, Engine engine, Executor ui, BiConsumer<String, Throwable> failures) {
        this.desk = desk;
        this.settings = settings;
        AtomicBoolean queued = new AtomicBoolean();
        this.live = new LiveAnalysis(engine, THREADS, findings, new LiveAnalysis.Listener() {
            @Override
            public void updated() {
                if (!queued.getAndSet(true)) {
                    ui.execute(() -> {
                        queued.set(false);
                        changed.fire();
                    });
                }
            }

            @Override
            public void failed(RuntimeException failure) {
                String cause = failure instanceof EngineException ? failure.getMessage() : TEXT.get("engine.bug");
                ui.execute(() -> {
                    settings.set(Setting.ANALYSING, false);
                    failures.accept(TEXT.get("engine.failed", engine.name(), cause), failure);
                });
            }
        });
        desk.changed().listen(this::steer);
        settings.changed().listen(this::steer);
    }

    public void start() {
        started = true;
        steer();
    }

    /** Fires when any answer of this class may have changed, which includes every change to the desk or the settings. */
    public Signal changed() {
        return changed;
    }

    public boolean isSearching() {
        return live.isSearching();
    }

    public Scores scores(Document document) {
        Position position = document.position();
        return scores(position, document.now().node(), findings.get(position, Scope.EVERY_POINT));
    }

    /** The value of a position, as it is shown, or null if nothing is known. Cheap enough for each row of a list. */
    public @Nullable Score shownValue(Position position, Node node) {
        Scores scores = scores(position, node, findings.get(position, Scope.EVERY_POINT, 1));
        Candidate best = scores.best();
        return best == null ? null : scores.shown(best);
    }

    private Scores scores(Position position, Node node, @Nullable Evaluation survey) {
        Evaluation stored = position.outcome() == null ? node.notes().analysis() : null;
        return new Scores(
                position.toMove(),
                settings.get(Setting.PERSPECTIVE),
                better(findings.get(position, Scope.BEST_FEW), stored),
                survey,
                settings.get(Setting.EVERY_POINT));
    }

    /** What the record holds stands until the live search is as deep, or has more lines to show. */
    private static @Nullable Evaluation better(@Nullable Evaluation fresh, @Nullable Evaluation stored) {
        if (fresh == null || stored == null) {
            return fresh == null ? stored : fresh;
        }
        return fresh.supersedes(stored) || fresh.lines().size() > stored.lines().size() ? fresh : stored;
    }

    private void steer() {
        if (started && settings.get(Setting.ANALYSING)) {
            live.follow(
                    desk.active().position(), settings.get(Setting.EVERY_POINT) ? Scope.EVERY_POINT : Scope.BEST_FEW);
        } else {
            live.pause();
        }
        changed.fire();
    }

    @Override
    public void close() {
        started = false;
        live.close();
    }
}

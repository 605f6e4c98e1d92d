package fivefold.workbench.review;

import fivefold.coach.review.Judge;
import fivefold.coach.review.Reviewer;
import fivefold.engine.Engine;
import fivefold.engine.EngineException;
import fivefold.game.text.Messages;
import fivefold.game.threads.Daemons;
import fivefold.workbench.desk.Assessor;
import fivefold.workbench.settings.Setting;
import fivefold.workbench.settings.Settings;
import java.time.Duration;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Runs a {@link Judge} with the user's engine, one job after another on one thread, while live analysis gives way. */
public final class Crew {
    private static final Messages TEXT = Messages.of(Crew.class);

    private final Assessor assessor;
    private final Settings settings;
    private final Executor ui;
    private final BiConsumer<String, Throwable> failures;
    private final Executor worker = Daemons.whenNeeded("Fivefold review");

    /** {@code failures} is told on the UI thread. */
    public Crew(Assessor assessor, Settings settings, Executor ui, BiConsumer<String, Throwable> failures) {
        this.assessor = assessor;
        this.settings = settings;
        this.ui = ui;
        this.failures = failures;
    }

    public Duration timeAMove() {
        return settings.get(Setting.REVIEW_EFFORT).timeAMove();
    }

    /** {@code over} runs on the UI thread however the job ends, after all that the job has told it. */
    public void employ(AtomicBoolean stopped, Consumer<Judge> job, Runnable over) {
        Engine engine = assessor.engines().get(0);
        int threads = Math.max(settings.get(Setting.THREADS), Reviewer.usualThreads());
        assessor.cores().claim(stopped);
        worker.execute(() -> {
            RuntimeException failure = attempt(engine, threads, stopped, job);
            tell(() -> {
                assessor.cores().release(stopped);
                over.run();
                if (failure != null) {
                    String cause = failure instanceof EngineException ? failure.getMessage() : TEXT.get("bug");
                    failures.accept(TEXT.get("failed", cause), failure);
                }
            });
        });
    }

    public void tell(Runnable news) {
        ui.execute(news);
    }

    private static @Nullable RuntimeException attempt(
            Engine engine, int threads, AtomicBoolean stopped, Consumer<Judge> job) {
        try (Judge judge = new Judge(engine, threads, stopped::get)) {
            job.accept(judge);
            return null;
        } catch (RuntimeException failure) {
            return stopped.get() ? null : failure;
        }
    }
}

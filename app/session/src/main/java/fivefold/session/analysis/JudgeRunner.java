package fivefold.session.analysis;

import fivefold.coach.review.Judge;
import fivefold.coach.review.Reviewer;
import fivefold.coach.review.SeriesReviewer;
import fivefold.engine.Engine;
import fivefold.engine.EngineException;
import fivefold.game.text.Messages;
import fivefold.session.settings.Setting;
import fivefold.session.settings.Settings;
import fivefold.session.tasks.Scheduler;
import fivefold.session.tasks.Work;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BiConsumer;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;

/** Runs a {@link Judge} with the user's engine, each job as a search of its own, while live analysis gives way. */
public final class JudgeRunner {
    private static final Messages TEXT = Messages.of(JudgeRunner.class);

    private final AnalysisService analysisService;
    private final Settings settings;
    private final Scheduler scheduler;
    private final BiConsumer<String, Throwable> failures;

    /** {@code failures} is told on the UI thread. */
    public JudgeRunner(
            AnalysisService analysisService,
            Settings settings,
            Scheduler scheduler,
            BiConsumer<String, Throwable> failures) {
        this.analysisService = analysisService;
        this.settings = settings;
        this.scheduler = scheduler;
        this.failures = failures;
    }

    public Duration timeAMove() {
        return settings.get(Setting.REVIEW_EFFORT).timeAMove();
    }

    /** For a job that reviews many games. */
    public SeriesReviewer seriesReviewer(BooleanSupplier stop) {
        return new SeriesReviewer(analysisService.engines().get(0), threads(), timeAMove(), stop);
    }

    private int threads() {
        return Math.max(settings.get(Setting.THREADS), Reviewer.usualThreads());
    }

    /** {@code over} runs on the UI thread however the job ends, after all that the job has told it. */
    public void run(AtomicBoolean stopped, Consumer<Judge> job, Runnable over) {
        Engine engine = analysisService.engines().get(0);
        int threads = threads();
        Work<Boolean> judging = progress -> {
            try (Judge judge = new Judge(engine, threads, stopped::get)) {
                job.accept(judge);
            } catch (RuntimeException failure) {
                if (!stopped.get()) {
                    throw failure;
                }
            }
            return true;
        };
        scheduler.search("Fivefold review", judging).onEnd(over).onFailure(failure -> {
            String cause = failure instanceof EngineException ? failure.getMessage() : TEXT.get("bug");
            failures.accept(TEXT.get("failed", cause), failure);
        });
    }

    public void tellAfter(Duration delay, Runnable news) {
        scheduler.after(delay, news);
    }

    public void tell(Runnable news) {
        scheduler.ui().execute(news);
    }
}

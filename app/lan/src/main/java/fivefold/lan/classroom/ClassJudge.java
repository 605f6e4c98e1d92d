package fivefold.lan.classroom;

import static java.util.Objects.requireNonNullElse;

import fivefold.coach.practice.Practice;
import fivefold.coach.practice.Verdict;
import fivefold.coach.review.Judge;
import fivefold.coach.review.Reviewer;
import fivefold.coach.review.SeriesReviewer;
import fivefold.engine.Engine;
import fivefold.engine.threads.WorkQueue;
import fivefold.game.text.Messages;
import fivefold.study.review.ReviewedGame;
import java.time.Duration;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The engine's work for a class. Tries are judged on one thread, and games reviewed on another so that no try waits for one. */
final class ClassJudge {
    private static final Messages TEXT = Messages.of(ClassJudge.class);

    /** What the window gives a try by default. */
    private static final Duration TIME = Reviewer.USUAL_TIME.multipliedBy(2);

    private static final int MOST_VERDICTS = 20_000;

    private final Engine engine;
    private final Executor hostThread;
    private final Consumer<String> warnings;
    private final WorkQueue tries = new WorkQueue("class judge");
    private final WorkQueue reviews = new WorkQueue("class review");

    /** A class makes the same tries again and again, and they must get the same verdict. */
    private final Map<Try, Verdict> verdicts = new ConcurrentHashMap<>();

    private volatile boolean closed;

    /** For the thread of the tries. */
    private @Nullable Judge judge;

    private record Try(Practice.UnjudgedTry move, Locale language) {}

    ClassJudge(Engine engine, Executor hostThread, Consumer<String> warnings) {
        this.engine = engine;
        this.hostThread = hostThread;
        this.warnings = warnings;
    }

    /** The verdict comes later, on the host's thread. It is null if the engine has failed, or if it was no longer wanted
     * when its turn came.
     */
    void judge(
            Practice.UnjudgedTry move, Locale language, BooleanSupplier wanted, Consumer<@Nullable Verdict> listener) {
        Try key = new Try(move, language);
        Executor worker = verdicts.containsKey(key) ? Runnable::run : tries;
        worker.execute(() -> {
            Verdict known = verdicts.get(key);
            Verdict verdict = known != null || !wanted.getAsBoolean() ? known : guarded(() -> search(key));
            hostThread.execute(() -> listener.accept(verdict));
        });
    }

    /** The review comes later, on the host's thread, unless the class has ended. */
    void review(ReviewedGame game, Consumer<ReviewedGame> listener) {
        SeriesReviewer reviewer = new SeriesReviewer(engine, 1, Reviewer.USUAL_TIME, () -> closed);
        reviews.execute(() -> {
            ReviewedGame done = guarded(() -> requireNonNullElse(reviewer.review(game, share -> {}), game));
            hostThread.execute(() -> listener.accept(requireNonNullElse(done, game)));
        });
    }

    void close() {
        closed = true;
        reviews.close();
        tries.closeWith(() -> Optional.ofNullable(judge).ifPresent(Judge::close));
    }

    private Verdict search(Try key) {
        Judge open = judge == null ? new Judge(engine, 1, () -> closed) : judge;
        judge = open;
        Verdict verdict = Messages.in(key.language, () -> key.move.judge(open, TIME));
        if (verdicts.size() < MOST_VERDICTS) {
            verdicts.put(key, verdict);
        }
        return verdict;
    }

    private <T> @Nullable T guarded(Supplier<T> work) {
        try {
            return closed ? null : work.get();
        } catch (RuntimeException failure) {
            if (!closed) {
                warnings.accept(TEXT.get("engineFailed", failure.getMessage()));
            }
            return null;
        }
    }
}

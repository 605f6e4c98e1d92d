package fivefold.engine.threads;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(30)
class WorkQueueTest {

    private static final Duration LONG = Duration.ofMinutes(1);

    private final WorkQueue queue = new WorkQueue("test");
    private final List<Object> done = new CopyOnWriteArrayList<>();

    @Test
    void piecesAreDoneInTheirOrder() {
        IntStream.range(0, 1000).forEach(number -> queue.execute(() -> done.add(number)));

        assertThat(queue.awaitDone(LONG)).isTrue();

        assertThat(done).isEqualTo(IntStream.range(0, 1000).boxed().toList());
        assertThat(queue.isEmpty()).isTrue();
    }

    @Test
    void aFailureIsReportedAndNeitherItNorAnInterruptReachesTheNextPiece() {
        Error failure = new StackOverflowError();
        Semaphore queued = new Semaphore(0);
        queue.execute(() -> {
            queued.acquireUninterruptibly();
            Thread.currentThread().setUncaughtExceptionHandler((thread, thrown) -> {
                done.add(thrown);
                thread.setUncaughtExceptionHandler(null);
            });
            Thread.currentThread().interrupt();
            throw failure;
        });
        queue.execute(() -> done.add(Thread.currentThread().isInterrupted()));
        queued.release();

        queue.awaitDone(LONG);

        assertThat(done).containsExactly(failure, false);
    }

    @Test
    void aClosedQueueFinishesWhatItHoldsAndTakesNoMore() {
        Semaphore closed = new Semaphore(0);
        queue.execute(closed::acquireUninterruptibly);
        queue.closeWith(() -> done.add("last"));

        assertThat(queue.offer(() -> done.add("late"))).isFalse();
        assertThat(queue.awaitDone(Duration.ZERO)).isFalse();
        closed.release();

        assertThat(queue.awaitDone(LONG)).isTrue();
        assertThat(done).containsExactly("last");
    }

    @Test
    void workIsRepeated() throws InterruptedException {
        Semaphore rounds = new Semaphore(0);
        queue.every(Duration.ofMillis(1), rounds::release);

        assertThat(rounds.tryAcquire(3, 20, TimeUnit.SECONDS)).isTrue();
        queue.close();
    }
}

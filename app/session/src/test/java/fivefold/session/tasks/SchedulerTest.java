package fivefold.session.tasks;

import static org.assertj.core.api.Assertions.assertThat;

import fivefold.records.RecordException;
import fivefold.records.files.Progress;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CancellationException;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(30)
class SchedulerTest {
    private final BlockingQueue<Runnable> ui = new LinkedBlockingQueue<>();
    private final Scheduler scheduler = Schedulers.on(ui::add);
    private final List<Object> heard = new ArrayList<>();

    @Test
    void anErrorEndsTheTaskAndGivesTheCoresBack() throws InterruptedException {
        for (Error error : List.of(new OutOfMemoryError(), new StackOverflowError())) {
            Task<String> task = scheduler.search("Failing", progress -> {
                throw error;
            });
            task.onResult(heard::add).onFailure(heard::add);
            assertThat(scheduler.cores().areClaimed()).isTrue();

            finish(task);

            assertThat(heard).endsWith(error);
            assertThat(scheduler.cores().areClaimed()).isFalse();
        }
    }

    @Test
    void aSearchDoesNotWaitForAnother() throws InterruptedException {
        Task<String> review = scheduler.search("Review", progress -> untilCancelled(progress, "half"));
        review.onResult(heard::add);

        finish(scheduler.search("Practice", progress -> "judged").onResult(heard::add));
        assertThat(scheduler.cores().areClaimed()).isTrue();
        review.cancel();
        finish(review);

        assertThat(heard).containsExactly("judged", "half");
        assertThat(scheduler.cores().areClaimed()).isFalse();
    }

    @Test
    void cancellingIsNoFailure() throws InterruptedException {
        Task<String> task = scheduler.run("Reading", progress -> {
            throw new CancellationException(untilCancelled(progress, "stopped"));
        });
        task.onFailure(heard::add).onEnd(() -> heard.add("over")).cancel();

        finish(task);

        assertThat(heard).containsExactly("over");
    }

    @Test
    void onlyTheLatestQuestionIsAnswered() throws InterruptedException {
        LatestQuery queries = scheduler.latestQuery();
        queries.ask(progress -> untilCancelled(progress, "first"), heard::add, heard::add);
        queries.ask(progress -> "second", heard::add, heard::add);
        queries.ask(progress -> "third", heard::add, heard::add);

        while (heard.isEmpty()) {
            ui.take().run();
        }

        assertThat(heard).containsExactly("third");
    }

    @Test
    void previewsGoOneAtATimeAndGiveWayToWhatTheUserWaitsFor() {
        List<String> begun = new ArrayList<>();
        Queue<Runnable> work = new ArrayDeque<>();
        Scheduler stepped = Schedulers.on(
                (title, piece) -> {
                    begun.add(title);
                    work.add(piece);
                },
                Runnable::run,
                heard::add);
        stepped.run("open", progress -> "record");
        stepped.<String>preview(
                        "first",
                        progress -> {
                            throw new RecordException("unreadable");
                        },
                        fault -> "blank")
                .onResult(heard::add);
        stepped.preview("second", progress -> "picture", fault -> "blank").onResult(heard::add);
        assertThat(begun).containsExactly("open");

        work.remove().run();
        assertThat(begun).containsExactly("open", "first");
        work.remove().run();
        work.remove().run();

        assertThat(heard).containsExactly("blank", "picture");
    }

    @Test
    void cancellingWorkThatIsOverInterruptsNobody() {
        Schedulers.inline(Runnable::run).start("Done", progress -> "done").cancel();

        assertThat(Thread.interrupted()).isFalse();
    }

    private void finish(Task<?> task) throws InterruptedException {
        while (!task.isOver()) {
            ui.take().run();
        }
    }

    private static String untilCancelled(Progress progress, String result) {
        while (!progress.cancelled()) {
            LockSupport.parkNanos(1_000_000);
        }
        return result;
    }
}

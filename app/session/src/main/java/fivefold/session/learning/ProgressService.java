package fivefold.session.learning;

import fivefold.coach.practice.Attempt;
import fivefold.coach.practice.Course;
import fivefold.coach.practice.Fsrs;
import fivefold.database.progress.LearnerProgress;
import fivefold.database.progress.ProgressStore;
import fivefold.engine.threads.WorkQueue;
import fivefold.game.PositionKey;
import fivefold.game.text.Messages;
import fivefold.records.RecordException;
import fivefold.session.events.Signal;
import fivefold.session.settings.Setting;
import fivefold.session.settings.Settings;
import fivefold.study.lessons.Answered;
import fivefold.study.lessons.Memory;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.Executor;
import java.util.function.Consumer;

/** The present learner's progress. It is read and written in a queue of its own. For the UI thread. */
public final class ProgressService {
    private static final Messages TEXT = Messages.of(ProgressService.class);

    private static final Setting<String> HOME_ID = Setting.text("results.home");

    private final Signal changed = new Signal();
    private final Settings settings;
    private final Path file;
    private final Executor ui;
    private final Consumer<String> failures;
    private final WorkQueue worker = new WorkQueue("progress");
    private final Clock clock;

    /** Work on the store, for one learner. */
    public interface Change {
        void apply(ProgressStore store, String learner) throws RecordException;
    }

    public ProgressService(Settings settings, Path file, Clock clock, Executor ui, Consumer<String> failures) {
        this.settings = settings;
        this.file = file;
        this.clock = clock;
        this.ui = ui;
        this.failures = failures;
    }

    /** Fires when something has been stored, and when another learner takes over. */
    public Signal changed() {
        return changed;
    }

    public String learner() {
        String chosen = settings.get(Setting.LEARNER).strip();
        return chosen.isEmpty() ? login() : chosen;
    }

    /** Whether progress is kept under the login, which any number of children may share. */
    public boolean isUnnamed() {
        return learner().equals(login());
    }

    /** Tells this home folder's results from those of a namesake elsewhere. */
    public String homeId() {
        if (settings.get(HOME_ID).isEmpty()) {
            settings.set(HOME_ID, UUID.randomUUID().toString());
        }
        return settings.get(HOME_ID);
    }

    /** Makes the results under the login those of a named learner, so that the next child begins with none. */
    public void claimResults(String name) {
        change(login(), (store, login) -> {
            if (!name.equals(login)) {
                for (Answered result : store.load(login).results()) {
                    store.note(name, result);
                }
                store.forgetResults(login);
            }
        });
    }

    private static String login() {
        return System.getProperty("user.name", TEXT.get("someone"));
    }

    /** Keeps how an exercise went, for the learner who began the course. */
    public Consumer<Attempt> recorder(Course course) {
        String learner = learner();
        return attempt -> {
            Instant now = now();
            PositionKey position = attempt.task().position().key();
            change(learner, (store, name) -> {
                if (course.kind() != Course.Kind.DRILL) {
                    store.note(name, attempt.in(course, now));
                }
                if (course.kind() != Course.Kind.LESSON) {
                    Memory.Deck deck = switch (course.kind()) {
                        case DRILL -> Memory.Deck.DRILLS;
                        case RETRY -> Memory.Deck.FAULTS;
                        default -> Memory.Deck.PUZZLES;
                    };
                    store.review(name, deck, position, before -> Fsrs.review(before, attempt.recall(), now));
                }
            });
        };
    }

    /** Waits for what is still to be written. For the end of the program. */
    public void finish() {
        worker.awaitDone(Duration.ofMinutes(1));
    }

    public Instant now() {
        return clock.instant();
    }

    public void switchTo(String learner) {
        // The one who leaves must stay in the list.
        change(ProgressStore::enrol);
        settings.set(Setting.LEARNER, learner.strip());
        change(ProgressStore::enrol);
    }

    public void change(Change change) {
        change(learner(), change);
    }

    /** Reads after all that has been written so far. Not for the UI thread. */
    public LearnerProgress load(String learner) throws RecordException {
        finish();
        try (ProgressStore store = new ProgressStore(file)) {
            return store.load(learner);
        }
    }

    /** Not for the UI thread. */
    public List<String> learners() throws RecordException {
        try (ProgressStore store = new ProgressStore(file)) {
            return store.learners();
        }
    }

    private void change(String learner, Change change) {
        worker.execute(() -> {
            try (ProgressStore store = new ProgressStore(file)) {
                change.apply(store, learner);
                ui.execute(changed::fire);
            } catch (RecordException fault) {
                ui.execute(() -> failures.accept(TEXT.get("unsaved", fault.getMessage())));
            }
        });
    }
}

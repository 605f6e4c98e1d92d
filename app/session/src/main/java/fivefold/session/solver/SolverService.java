package fivefold.session.solver;

import fivefold.engine.solver.Attack;
import fivefold.engine.solver.DefenceSurvey;
import fivefold.engine.solver.Solution;
import fivefold.engine.solver.Solver;
import fivefold.game.Position;
import fivefold.session.events.Signal;
import fivefold.session.records.Document;
import fivefold.session.records.OpenRecords;
import fivefold.session.tasks.Scheduler;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Asks the solver about the position in view. The answer lasts until the position changes. For the UI thread. */
public final class SolverService {
    private final Signal changed = new Signal();
    private final Scheduler scheduler;
    private final Consumer<Throwable> failures;
    private @Nullable Run current;

    private final class Run {
        private final Document document;
        private final AtomicReference<SolverAnswer> latest;
        private volatile boolean stopped;

        Run(Document document, SolverQuestion question) {
            this.document = document;
            this.latest = new AtomicReference<>(SolverAnswer.pending(question, document.position()));
        }

        SolverAnswer answer() {
            return Objects.requireNonNull(latest.get());
        }

        Solution work() {
            SolverQuestion question = answer().question();
            Position position = answer().position();
            Solution solution = new Solution(Solution.Status.UNKNOWN, null, 0);
            try {
                if (question == SolverQuestion.DEFENCES) {
                    DefenceSurvey.of(
                            position,
                            sofar -> tell(new SolverAnswer(question, position, true, null, sofar)),
                            () -> stopped);
                } else {
                    Attack kind = question == SolverQuestion.VCF ? Attack.VCF : Attack.VCT;
                    solution = new Solver().solve(question.attackIn(position), kind, Long.MAX_VALUE, () -> stopped);
                }
                return solution;
            } finally {
                tell(new SolverAnswer(question, position, false, solution, answer().defences()));
            }
        }

        private void tell(SolverAnswer news) {
            latest.set(news);
            changed.fireOn(scheduler.ui());
        }
    }

    public SolverService(OpenRecords openRecords, Scheduler scheduler, Consumer<Throwable> failures) {
        this.failures = failures;
        this.scheduler = scheduler;
        openRecords.changed().listen(() -> {
            if (current != null
                    && (answerFor(current.document) == null
                            || !openRecords.documents().contains(current.document))) {
                dismiss();
            }
        });
    }

    public Signal changed() {
        return changed;
    }

    public @Nullable SolverAnswer answerFor(Document document) {
        SolverAnswer answer = current != null && current.document.equals(document) ? current.answer() : null;
        return answer != null && answer.position().equals(document.position()) ? answer : null;
    }

    public void ask(Document document, SolverQuestion question) {
        stop();
        Run asked = new Run(document, question);
        current = asked;
        scheduler.search("Fivefold solver", progress -> asked.work()).onFailure(failures);
        changed.fire();
    }

    /** Ends the search, and leaves what it has found in view. */
    public void stop() {
        if (current != null) {
            current.stopped = true;
        }
    }

    public void dismiss() {
        stop();
        current = null;
        changed.fire();
    }
}

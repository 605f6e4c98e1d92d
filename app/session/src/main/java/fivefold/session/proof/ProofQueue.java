package fivefold.session.proof;

import fivefold.game.Move;
import fivefold.game.Position;
import fivefold.game.notation.Notation;
import fivefold.game.study.Node;
import fivefold.game.study.NodePath;
import fivefold.game.study.Study;
import fivefold.game.text.Messages;
import fivefold.prover.search.Conclusion;
import fivefold.prover.search.Survey;
import fivefold.prover.verify.Verification;
import fivefold.prover.words.ProofWords;
import fivefold.session.events.Signal;
import fivefold.session.proof.ProofJob.State;
import fivefold.session.records.Document;
import fivefold.session.settings.Settings;
import fivefold.study.edit.Branch;
import fivefold.study.edit.Snapshot;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The positions that the user wants proved. One is worked on at a time, and they take turns, so that a hard one does not
 * hold up the others. A proof goes into the record that it was asked in. For the UI thread.
 */
public final class ProofQueue {
    private static final Messages TEXT = Messages.of(ProofQueue.class);
    private static final Duration TURN = Duration.ofMinutes(10);

    private final Signal changed = new Signal();
    private final ProofContext context;
    private final StoredQueue stored;
    private final List<ProofJob> jobs;
    private final Consumer<Verification> proven;
    private @Nullable ProverRun run;
    private @Nullable ProofJob selected;

    ProofQueue(ProofContext context, Settings settings, Consumer<Verification> proven) {
        this.context = context;
        this.proven = proven;
        this.stored = new StoredQueue(settings);
        this.jobs = stored.read();
        this.selected = jobs.isEmpty() ? null : jobs.get(0);
        context.openRecords().changed().listen(this::followRecords);
    }

    public Signal changed() {
        return changed;
    }

    public List<ProofJob> jobs() {
        return context.openRecords().active().hidesScores() ? List.of() : List.copyOf(jobs);
    }

    public @Nullable ProofJob selected() {
        return selected;
    }

    public String summary() {
        if (context.openRecords().active().hidesScores()) {
            return TEXT.get("hidden");
        }
        return selected == null ? TEXT.get("queue.empty") : selected.summary();
    }

    public boolean isRunning() {
        return jobs.stream().anyMatch(job -> job.state() == State.RUNNING || job.state() == State.WAITING);
    }

    public boolean canResume() {
        return jobs.stream().anyMatch(job -> job.state() == State.STOPPED);
    }

    public static boolean canProve(Document document) {
        return document.position().outcome() == null && !document.hidesScores();
    }

    /** Puts the position on the board at the end of the queue. If it is waiting there already, its turn begins now. */
    public void prove(Document document) {
        ProofJob job = jobs.stream()
                .filter(known -> known.position().equals(document.position()) && document.equals(known.document()))
                .findFirst()
                .orElseGet(() -> new ProofJob(RecordLine.of(document), ProofJob.RecordName.of(document)));
        job.belongTo(document);
        if (!jobs.contains(job)) {
            jobs.add(job);
        }
        selected = run == null || job.state() == State.WAITING ? job : run.job();
        if (job.state() == State.WAITING && run != null) {
            jobs.remove(job);
            jobs.add(jobs.indexOf(run.job()) + 1, job);
            run.stop();
        } else if (job.state() != State.RUNNING) {
            job.set(State.WAITING);
        }
        startAfter(-1);
    }

    /** Stops the whole queue. The work is kept. */
    public void stop() {
        jobs.stream()
                .filter(job -> job.state() == State.RUNNING || job.state() == State.WAITING)
                .forEach(job -> job.set(State.STOPPED));
        if (run != null) {
            run.stop();
        }
        changed.fire();
    }

    public void resume() {
        jobs.stream().filter(job -> job.state() == State.STOPPED).forEach(job -> job.set(State.WAITING));
        startAfter(jobs.indexOf(selected) - 1);
    }

    public void removeSelected() {
        int index = jobs.indexOf(selected);
        if (index >= 0) {
            ProofJob job = jobs.remove(index);
            job.set(State.STOPPED);
            if (run != null && run.job().equals(job)) {
                run.stop();
            }
            selected = jobs.isEmpty() ? null : jobs.get(Math.min(index, jobs.size() - 1));
            announce();
        }
    }

    /** Shows a position of the queue: in its record, or else in a new one, which then gets its proof. */
    public void show(ProofJob job) {
        selected = job;
        Document document = job.document();
        Study study = document == null ? null : document.kept().study();
        RecordLine.Found found = study == null ? null : job.line().findIn(study);
        if (document == null || study == null || found == null) {
            Node tree = Objects.requireNonNullElse(job.proof(), Node.EMPTY_ROOT);
            Document opened = context.openRecords()
                    .openUnsaved(Branch.behind(job.line().start(), job.line().moves(), tree));
            opened.moveTo(NodePath.of(new int[job.line().moves().size()]));
            job.belongTo(opened);
            job.set(job.state() == State.PROVEN ? State.ADDED : job.state());
        } else {
            boolean whole = found.plies() == job.line().moves().size();
            context.visit(document, whole ? RecordLine.of(new Snapshot(study, found.cursor())) : job.line());
        }
        announce();
    }

    /** Whether the line on the board passes through the position that is being proved. */
    public boolean canSteer(Document document) {
        return run != null
                && !run.isStopped()
                && !document.hidesScores()
                && run.movesFromRoot(RecordLine.of(document)) != null;
    }

    /** Has the search work below the position on the board. At the position being proved, that sets it free again. */
    public void steer(Document document) {
        List<Move> moves = run == null ? null : run.movesFromRoot(RecordLine.of(document));
        if (run != null && moves != null) {
            run.steer(moves);
            context.notices()
                    .inform(moves.isEmpty() ? TEXT.get("run.free") : TEXT.get("run.steered", Notation.spaced(moves)));
        }
    }

    @Nullable
    Survey surveyOf(Position position) {
        return run == null ? null : run.surveyOf(position);
    }

    /** Begins the first job that waits after this place in the queue, going round at its end. */
    private void startAfter(int index) {
        for (int step = 1;
                step <= jobs.size() && run == null && !context.runner().isClosed();
                step++) {
            ProofJob job = jobs.get(Math.floorMod(index + step, jobs.size()));
            if (job.state() == State.WAITING) {
                start(job);
            }
        }
        announce();
    }

    private void start(ProofJob job) {
        ProverRun begun = new ProverRun(job, context.openRecords().active().position());
        run = begun;
        job.set(State.RUNNING);
        job.tell(begun.news());
        begun.start(context.runner(), () -> context.scheduler().ui().execute(() -> hear(begun)))
                .onResult(found -> conclude(job, found))
                .onFailure(failure -> {
                    job.set(State.STOPPED);
                    job.tell(context.scheduler().explain(failure));
                    context.notices().warn(job.summary());
                })
                .onEnd(() -> {
                    run = null;
                    startAfter(jobs.indexOf(job));
                });
        endTurnLater(begun);
    }

    private void endTurnLater(ProverRun begun) {
        context.scheduler().after(TURN, () -> {
            if (jobs.stream().anyMatch(job -> job.state() == State.WAITING)) {
                begun.stop();
            } else if (begun.equals(run)) {
                endTurnLater(begun);
            }
        });
    }

    private void hear(ProverRun source) {
        if (source.equals(run)) {
            source.job().tell(source.news());
            changed.fire();
        }
    }

    private void conclude(ProofJob job, Conclusion found) {
        job.conclude(found);
        Verification proof = found.verification();
        if (proof != null && jobs.contains(job)) {
            job.set(State.PROVEN);
            proven.accept(proof);
            context.notices().inform(ProofWords.of(found));
            addToRecord(job);
        } else if (found.status() == Conclusion.Status.EXHAUSTED) {
            job.set(State.EXHAUSTED);
        } else if (job.state() == State.RUNNING) {
            job.set(State.WAITING);
        }
    }

    private void addToRecord(ProofJob job) {
        Document document = job.document();
        Node proof = job.proof();
        if (job.state() == State.PROVEN && document != null && proof != null) {
            context.edits().add(new ProofEdits.Addition(document, job.line(), proof, TEXT.get("label.prove"), moves -> {
                job.set(job.state() == State.PROVEN ? State.ADDED : job.state());
                announce();
            }));
        }
    }

    private void followRecords() {
        if (run != null) {
            run.watch(context.openRecords().active().position());
        }
        List<Document> open = context.openRecords().documents();
        for (ProofJob job : jobs) {
            if (job.follow(open)) {
                addToRecord(job);
            }
        }
        store();
    }

    private void announce() {
        store();
        changed.fire();
    }

    private void store() {
        stored.write(jobs.stream()
                .filter(job -> job.state() != State.ADDED && job.state() != State.EXHAUSTED)
                .toList());
    }
}

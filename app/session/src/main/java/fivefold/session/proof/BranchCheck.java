package fivefold.session.proof;

import fivefold.game.GameException;
import fivefold.game.Side;
import fivefold.game.study.NodePath;
import fivefold.game.study.Study;
import fivefold.game.text.Messages;
import fivefold.game.words.Words;
import fivefold.prover.complete.Completion;
import fivefold.prover.verify.Verification;
import fivefold.prover.verify.Verifier;
import fivefold.session.records.Document;
import fivefold.session.tasks.Task;
import fivefold.study.edit.Snapshot;
import fivefold.study.proof.TreeChanges;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The verification of one branch, which follows its record's edits: it begins again if it is running or has finished,
 * and says that it is out of date if it was stopped. For the UI thread.
 */
final class BranchCheck {
    private static final Messages TEXT = Messages.of(BranchCheck.class);

    private final ProofContext context;
    private final Document document;
    private final Side attacker;
    private final Runnable changed;
    private RecordLine branch;
    private @Nullable CheckReport report;

    /** The study that the report is of. */
    private Study checked;

    private @Nullable Run run;

    /** What the last piece of work has to add to the report. */
    private String remark = "";

    private record Run(Study study, boolean completing, AtomicBoolean stopped) {}

    BranchCheck(ProofContext context, Document document, Side attacker, Runnable changed) {
        this.context = context;
        this.document = document;
        this.attacker = attacker;
        this.changed = changed;
        this.branch = RecordLine.of(document.source());
        this.checked = document.kept().study();
    }

    Document document() {
        return document;
    }

    @Nullable
    CheckReport report() {
        return report;
    }

    boolean isRunning() {
        return run != null;
    }

    boolean isCompleting() {
        return run != null && run.completing;
    }

    boolean isOutOfDate() {
        return !TreeChanges.haveSameMoves(checked, document.kept().study());
    }

    /** Whether this is what the record, as it is now, has been found to be. */
    boolean found(Verification.Status status) {
        return report != null && report.verification().status() == status && !isOutOfDate();
    }

    boolean isFinished() {
        return report != null && report.verification().isFinished() && !isOutOfDate();
    }

    String summary() {
        String subject = TEXT.get(
                "check.subject",
                Words.of(attacker),
                document.name(),
                branch.moves().size());
        String state = isOutOfDate()
                ? TEXT.get(run == null ? "check.outOfDate" : run.completing ? "check.edited" : "check.again")
                : report != null ? report.words() : run != null ? TEXT.get("check.starting") : "";
        return Stream.of(subject, state, remark).filter(part -> !part.isEmpty()).collect(Words.sentences());
    }

    void verify() {
        Run begun = begin(false);
        RecordLine line = branch;
        start(begun, (means, stop) -> {
            Snapshot place = placeOf(line, begun.study);
            Consumer<Verification> progress = sofar -> tell(begun, place, sofar, "");
            tell(begun, place, Verifier.verify(claimAt(place), means.storage(), means.threads(), progress, stop), "");
            return place;
        });
    }

    /** The proofs go into the record as one edit when the work ends, however it ends. */
    void complete() {
        Run begun = begin(true);
        RecordLine line = branch;
        AtomicReference<ProofEdits.@Nullable Addition> finished = new AtomicReference<>();
        Task<?> task = start(begun, (means, stop) -> {
            Snapshot place = placeOf(line, begun.study);
            Consumer<Completion.Progress> progress = sofar -> {
                finished.set(sofar.filled() == 0 ? null : additionOf(place, sofar));
                tell(begun, place, sofar.verification(), TEXT.get("complete.running", sofar.filled()));
            };
            progress.accept(Completion.complete(claimAt(place), means, progress, stop));
            return place;
        });
        task.onResult(place -> completed(finished.get() != null));
        task.onEnd(() -> Optional.ofNullable(finished.get()).ifPresent(context.edits()::add));
    }

    /** A finished report is of a tree that the record does not have yet. The edit brings a new one. */
    private void completed(boolean filledAny) {
        if (run == null) {
            boolean premature =
                    filledAny && report != null && report.verification().isFinished();
            report = premature ? null : report;
            remark = filledAny ? premature ? TEXT.get("complete.waiting") : "" : TEXT.get("complete.nothing");
            changed.run();
        }
    }

    /** It verifies once more, since the record's notes may have changed. */
    @SuppressWarnings("ReferenceEquality") // any edit made meanwhile gives a new study
    void prune() {
        Study study = document.kept().study();
        RecordLine line = branch;
        String label = TEXT.get("label.prune");
        context.runner()
                .run(label, (means, stop) -> {
                    Snapshot place = placeOf(line, study);
                    Verification proof =
                            Verifier.verify(claimAt(place), means.storage(), means.threads(), sofar -> {}, stop);
                    return proof.status() == Verification.Status.PROVEN
                            ? place.withNode(proof.pruned()).study()
                            : study;
                })
                .onResult(pruned -> {
                    if (pruned != study
                            && document.kept().study() == study
                            && context.visits().canEdit(document)) {
                        context.visits().adopt(document, label, pruned);
                        context.notices().inform(TEXT.get("prune.done", pruned.moveCount(), study.moveCount()));
                    } else {
                        context.notices().warn(TEXT.get("prune.notDone"));
                    }
                });
    }

    void stop() {
        if (run != null) {
            run.stopped.set(true);
        }
    }

    /** For each change to the record. */
    void follow() {
        Study now = document.kept().study();
        if (!isOutOfDate()) {
            checked = now;
        }
        boolean again = run == null
                ? (report == null || report.verification().isFinished()) && isOutOfDate()
                : !run.completing && !run.stopped.get() && !TreeChanges.haveSameMoves(run.study, now);
        if (again) {
            verify();
        }
    }

    private Run begin(boolean completing) {
        stop();
        run = new Run(document.kept().study(), completing, new AtomicBoolean());
        remark = completing ? TEXT.get("complete.running", 0) : "";
        return run;
    }

    @SuppressWarnings("ReferenceEquality") // runs are told apart by identity
    private <T> Task<T> start(Run begun, ProofRunner.Job<T> job) {
        Task<T> task = context.runner().start("Fivefold verifier", begun.stopped::get, job);
        changed.run();
        return task.onFailure(failure -> {
                    if (run == begun) {
                        report = null;
                        checked = begun.study;
                        remark = context.scheduler().explain(failure);
                    }
                })
                .onEnd(() -> {
                    if (run == begun) {
                        run = null;
                        follow();
                        changed.run();
                    }
                });
    }

    /** Called in the background. */
    @SuppressWarnings("ReferenceEquality") // runs are told apart by identity
    private void tell(Run source, Snapshot place, Verification found, String words) {
        CheckReport news = CheckReport.of(RecordLine.of(place), found);
        context.scheduler().ui().execute(() -> {
            if (run == source) {
                report = news;
                branch = news.branch();
                checked = source.study;
                remark = words;
                changed.run();
            }
        });
    }

    private ProofEdits.Addition additionOf(Snapshot place, Completion.Progress done) {
        int filled = done.filled();
        return new ProofEdits.Addition(
                document,
                RecordLine.of(place.at(NodePath.ROOT)),
                TreeChanges.additions(place.chapter().root(), done.chapter().root()),
                TEXT.get("label.complete"),
                moves -> context.notices().inform(TEXT.get("complete.done", filled, moves)));
    }

    private Verifier.Claim claimAt(Snapshot place) {
        return new Verifier.Claim(place.chapter(), place.path(), attacker);
    }

    private static Snapshot placeOf(RecordLine line, Study study) {
        RecordLine.Found found = line.findIn(study);
        if (found == null || found.plies() < line.moves().size()) {
            throw new GameException(TEXT.get("check.gone"));
        }
        return new Snapshot(study, found.cursor());
    }
}

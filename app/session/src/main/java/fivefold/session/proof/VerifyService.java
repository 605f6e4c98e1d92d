package fivefold.session.proof;

import static java.util.Objects.requireNonNull;

import fivefold.game.Move;
import fivefold.game.Side;
import fivefold.game.text.Messages;
import fivefold.prover.verify.Hole;
import fivefold.prover.verify.Verification;
import fivefold.prover.words.ProofWords;
import fivefold.session.events.Signal;
import fivefold.session.records.Document;
import java.util.List;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** The branch that was verified last, with its holes. For the UI thread. */
public final class VerifyService {
    private static final Messages TEXT = Messages.of(VerifyService.class);

    private final Signal changed = new Signal();
    private final ProofContext context;
    private @Nullable BranchCheck check;

    /** The moves of the hole last shown, which keeps them while the list changes. */
    private @Nullable List<Move> shown;

    VerifyService(ProofContext context) {
        this.context = context;
        context.openRecords().changed().listen(() -> {
            if (check != null && !context.openRecords().documents().contains(check.document())) {
                replace(null);
            } else if (check != null) {
                check.follow();
            }
        });
    }

    /** Fires when the work begins, ends or has news. What the record's edits outdate comes with the record's own signal. */
    public Signal changed() {
        return changed;
    }

    public static boolean canVerify(Document document) {
        return !document.hidesScores();
    }

    /** Verifies the branch below the position on the board, in place of any other. */
    public void verify(Document document, Side attacker) {
        BranchCheck begun = new BranchCheck(context, document, attacker, changed::fire);
        replace(begun);
        begun.verify();
    }

    public boolean isRunning() {
        return check != null && check.isRunning();
    }

    public void stop() {
        if (check != null) {
            check.stop();
        }
    }

    public boolean canResume() {
        return check != null && !check.isRunning() && !check.isFinished();
    }

    public void resume() {
        requireNonNull(check).verify();
    }

    public boolean canComplete() {
        return check != null && !check.isCompleting() && !isHidden() && check.found(Verification.Status.HOLES);
    }

    public void complete() {
        requireNonNull(check).complete();
    }

    public boolean canPrune() {
        return check != null
                && !check.isRunning()
                && check.found(Verification.Status.PROVEN)
                && context.visits().canEdit(check.document());
    }

    public void prune() {
        requireNonNull(check).prune();
    }

    public String summary() {
        return isHidden() ? TEXT.get("hidden") : check == null ? TEXT.get("check.none") : check.summary();
    }

    /** The likeliest first. */
    public List<Hole> holes() {
        CheckReport report = check == null || isHidden() ? null : check.report();
        return report == null ? List.of() : report.holes();
    }

    /** For each of the present {@link #holes} its last move, what is wrong there, and its line. */
    public IntFunction<List<String>> cells() {
        return holes().isEmpty() ? List.<List<String>>of()::get : report()::cellsOf;
    }

    /** The index of the hole last shown, or -1. */
    public int current() {
        return holes().stream().map(Hole::moves).toList().indexOf(shown);
    }

    public void showNext() {
        show((current() + 1) % holes().size());
    }

    public void show(int index) {
        Hole hole = holes().get(index);
        shown = hole.moves();
        context.notices().inform(TEXT.get("hole.shown", cells().apply(index).get(0), ProofWords.of(hole)));
        context.visit(requireNonNull(check).document(), report().branch().withMoves(hole.moves()));
        changed.fire();
    }

    /** The verification of a record as it is now, if there is one. */
    @Nullable
    Verification of(Document document) {
        CheckReport report =
                check != null && check.document().equals(document) && !check.isOutOfDate() ? check.report() : null;
        return report == null ? null : report.verification();
    }

    private CheckReport report() {
        return requireNonNull(requireNonNull(check).report());
    }

    private boolean isHidden() {
        return context.openRecords().active().hidesScores();
    }

    private void replace(@Nullable BranchCheck other) {
        stop();
        check = other;
        shown = null;
        changed.fire();
    }
}

package fivefold.workbench.review;

import static java.util.Objects.requireNonNull;

import fivefold.coach.retry.Exercise;
import fivefold.coach.retry.Retry;
import fivefold.game.Move;
import fivefold.game.Point;
import fivefold.game.Side;
import fivefold.workbench.desk.Desk;
import fivefold.workbench.desk.Document;
import fivefold.workbench.desk.Signal;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** Takes a player through their faults, on the record's own board. For the UI thread. */
public final class Retrying {
    private static final int SEARCH_SHARE = 2;

    private final Signal changed = new Signal();
    private final Reviewing reviewing;
    private final Crew crew;
    private @Nullable Sitting sitting;

    private static final class Sitting {
        private final Document document;
        private Retry retry;
        private AtomicBoolean abandoned = new AtomicBoolean();

        Sitting(Document document, Retry retry) {
            this.document = document;
            this.retry = retry;
        }
    }

    public Retrying(Desk desk, Reviewing reviewing, Crew crew) {
        this.reviewing = reviewing;
        this.crew = crew;
        desk.changed().listen(() -> {
            if (sitting != null && !(desk.documents().contains(sitting.document) && sitting.document.isPosed())) {
                sitting.abandoned.set(true);
                sitting = null;
                changed.fire();
            } else if (sitting != null) {
                noticeTry(sitting);
            }
        });
    }

    public Signal changed() {
        return changed;
    }

    @Nullable
    Retry of(Document document) {
        return sitting != null && sitting.document.equals(document) ? sitting.retry : null;
    }

    public boolean canStart(Document document, Side side) {
        return !document.isScratch()
                && !reviewing.isRunning(document)
                && Retry.of(reviewing.gameOf(document), side).total() > 0;
    }

    public void start(Document document, Side side) {
        end();
        Retry retry = Retry.of(reviewing.gameOf(document), side);
        document.pose(retry.exercise().chapter());
        sitting = new Sitting(document, retry);
        changed.fire();
    }

    public void hint() {
        if (sitting != null && sitting.retry.canHint()) {
            advance(sitting, sitting.retry.hinted());
        }
    }

    public void next() {
        if (sitting != null && sitting.retry.stage() != Retry.Stage.FINISHED) {
            advance(sitting, sitting.retry.next());
        }
    }

    void end() {
        if (sitting != null) {
            sitting.document.endScratch(false);
        }
    }

    /** A try is a move that is made in the exercise's position, however it was entered. */
    private void noticeTry(Sitting present) {
        if (present.retry.stage() != Retry.Stage.ASKING) {
            return;
        }
        Exercise exercise = present.retry.exercise();
        List<Move> moves = present.document.now().moves();
        int before = exercise.ply() - 1;
        if (moves.size() > before
                && moves.subList(0, before).equals(exercise.game().moves().subList(0, before))) {
            Move move = moves.get(before);
            Retry next = present.retry.trying(move);
            present.retry = present.retry.waiting(move);
            AtomicBoolean abandoned = new AtomicBoolean();
            present.abandoned = abandoned;
            if (next.stage() == Retry.Stage.JUDGING && move instanceof Point point) {
                judge(present, point, abandoned);
            } else {
                // Not from within the move that is being announced.
                crew.tell(() -> answer(present, next, abandoned));
            }
            changed.fire();
        }
    }

    private void judge(Sitting present, Point move, AtomicBoolean abandoned) {
        Retry asked = present.retry;
        Exercise exercise = asked.exercise();
        Duration time = Collections.max(List.of(
                crew.timeAMove().multipliedBy(SEARCH_SHARE),
                exercise.fault().effort().searchTime()));
        AtomicReference<Retry> verdict = new AtomicReference<>(asked.unjudged());
        crew.employ(
                abandoned,
                judge ->
                        verdict.set(asked.judged(move, judge.retry(exercise.position(), move, exercise.fault(), time))),
                () -> answer(present, requireNonNull(verdict.get()), abandoned));
    }

    private void answer(Sitting present, Retry next, AtomicBoolean abandoned) {
        if (!abandoned.get()) {
            advance(present, next);
        }
    }

    private void advance(Sitting present, Retry next) {
        present.abandoned.set(true);
        present.retry = next;
        if (next.stage() == Retry.Stage.ASKING) {
            present.document.pose(next.exercise().chapter());
        }
        changed.fire();
    }
}

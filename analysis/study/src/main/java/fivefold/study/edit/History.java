package fivefold.study.edit;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A study being edited: its present state, its cursor, and every edit to undo or redo. For use by one thread. */
public final class History {
    private final Deque<Step> done = new ArrayDeque<>();
    private final Deque<Step> undone = new ArrayDeque<>();
    private Snapshot now;

    /** Whether the last step can still take more of the same typing. */
    private boolean stepOpen;

    private record Step(Edit edit, Snapshot before, Snapshot after) {}

    public History(Snapshot start) {
        now = start;
    }

    public Snapshot now() {
        return now;
    }

    /** Moves the cursor, which is not an edit. */
    public void moveTo(Cursor cursor) {
        if (!cursor.equals(now.cursor())) {
            now = new Snapshot(now.study(), cursor);
            endStep();
        }
    }

    /** Applies an edit. One that changes nothing only moves the cursor; a refused one leaves all as it was. */
    public void apply(Edit edit) {
        commit(edit, edit.applyTo(now.study()));
    }

    /** Like {@link #apply}, for an edit that another thread has worked out on the present study. */
    public void commit(Edit edit, Snapshot after) {
        if (after.study().equals(now.study())) {
            moveTo(after.cursor());
            return;
        }
        boolean merges = stepOpen && edit.continues(done.getFirst().edit());
        Snapshot before = merges ? done.pop().before() : new Snapshot(now.study(), edit.at());
        undone.clear();
        // Typing that was all rubbed out again leaves nothing to undo, and nothing to save.
        stepOpen = !(merges && after.study().equals(before.study()));
        now = stepOpen ? after : before;
        if (stepOpen) {
            done.push(new Step(edit, before, after));
        }
    }

    /** Makes further typing a new step, so that undo can return to the present state, for instance a saved one. */
    public void endStep() {
        stepOpen = false;
    }

    public @Nullable Edit nextUndo() {
        return done.isEmpty() ? null : done.getFirst().edit();
    }

    public @Nullable Edit nextRedo() {
        return undone.isEmpty() ? null : undone.getFirst().edit();
    }

    /** Takes back the last edit, if there is one, and goes to where it was made. */
    public void undo() {
        transfer(done, undone, Step::before);
    }

    public void redo() {
        transfer(undone, done, Step::after);
    }

    private void transfer(Deque<Step> from, Deque<Step> to, Function<Step, Snapshot> state) {
        endStep();
        if (!from.isEmpty()) {
            to.push(from.pop());
            now = state.apply(to.getFirst());
        }
    }
}

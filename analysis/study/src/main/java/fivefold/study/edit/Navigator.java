package fivefold.study.edit;

import fivefold.game.GameException;
import fivefold.game.Move;
import fivefold.game.study.NodePath;
import fivefold.game.study.Study;
import fivefold.study.library.Continuation;
import fivefold.study.library.Place;
import org.jspecify.annotations.Nullable;

/**
 * A reader's way through a study that is being edited: its {@link History}, the line being read, and any {@link Detour}
 * that this line takes. Places and edits are given as they are seen, and reach the study as it is stored.
 */
public final class Navigator {
    private final History history;
    private final boolean scratch;
    private Detour detour;
    private Snapshot now;

    /** The end of the line being read, so that stepping back and then forward stays in a variation. */
    private NodePath line;

    public Navigator(Snapshot start) {
        this(start, false, Detour.none(start.study()), start);
    }

    private Navigator(Snapshot stored, boolean scratch, Detour detour, Snapshot seen) {
        this.history = new History(stored);
        this.scratch = scratch;
        this.detour = detour;
        this.now = seen;
        this.line = seen.chapter().root().endOfLine(seen.path());
    }

    /** What is seen. */
    public Snapshot now() {
        return now;
    }

    /** The study as it is stored, at the node that has the position seen. */
    public Snapshot stored() {
        return history.now();
    }

    public Place place() {
        return detour.placeOf(now.cursor());
    }

    /** Whether the moves seen are stored turned, or in another order. */
    public boolean isOnDetour() {
        return detour.borrows(now.cursor());
    }

    public NodePath line() {
        return line;
    }

    public void moveTo(Cursor seen) {
        if (seen.chapter() != now.cursor().chapter() || !line.startsWith(seen.path())) {
            line = detour.shown().chapter(seen.chapter()).root().endOfLine(seen.path());
            detour = detour.towards(seen.withPath(line));
        }
        now = new Snapshot(detour.shown(), seen);
        history.moveTo(seen.withPath(place().path()));
    }

    /** Goes to a place in the stored study, and shows it as it is stored. */
    public void jumpTo(Cursor stored) {
        history.moveTo(stored);
        show(Detour.none(stored().study()));
    }

    /** Makes a move that is stored here or elsewhere, without turning the board or changing the study. */
    public void follow(Continuation next) {
        if (next.kind() == Continuation.Kind.OWN) {
            moveTo(now.cursor().withPath(now.path().child(next.place().path().index())));
        } else {
            history.moveTo(now.cursor().withPath(next.place().path()));
            show(detour.cross(now.cursor(), next.point(), next.place()));
        }
    }

    /**
     * An edit to what is seen, as an edit to {@link #stored}.
     *
     * @throws GameException for an edit that would be lost when scratch mode ends, or that has no stored counterpart
     */
    public Edit address(Edit edit) {
        if (scratch && !(edit instanceof MoveEdit)) {
            throw new GameException(Checks.TEXT.get("refused.scratch"));
        }
        if (edit instanceof LibraryEdit || !detour.borrows(edit.at())) {
            return edit;
        }
        Place place = detour.placeOf(edit.at());
        if (edit instanceof MoveEdit.Change || edit instanceof MoveEdit.Delete || edit instanceof NoteEdit.SetGlyph) {
            requireSameMove(new Snapshot(detour.shown(), edit.at()), place);
        }
        if (edit instanceof NoteEdit) {
            // Its own checks, which it makes only of a whole study.
            edit.applyTo(detour.shown());
        }
        return new DetourEdit(edit.at().withPath(place.path()), edit, place.symmetry());
    }

    public void apply(Edit edit) {
        Edit addressed = address(edit);
        commit(addressed, addressed.applyTo(stored().study()));
    }

    /** Takes an edit from {@link #address} and what it makes of {@link #stored}. */
    public void commit(Edit addressed, Snapshot after) {
        change(() -> history.commit(addressed, after));
    }

    public void undo() {
        change(history::undo);
    }

    public void redo() {
        change(history::redo);
    }

    public @Nullable Edit nextUndo() {
        return asSeen(history.nextUndo());
    }

    public @Nullable Edit nextRedo() {
        return asSeen(history.nextRedo());
    }

    public void endStep() {
        history.endStep();
    }

    /** A navigator from the same place that takes only moves, and whose changes this one never sees. */
    public Navigator scratch() {
        Navigator copy = new Navigator(stored(), true, detour, now);
        copy.line = line;
        return copy;
    }

    /** Takes over all that a {@link #scratch} navigator of this one has done, as one edit, and goes to where that is. */
    public void keep(Navigator tried) {
        history.apply(new LibraryEdit.Adopt(stored().cursor(), Checks.TEXT.get("label.keepTried"), tried.stored()));
        Cursor seen = tried.now.cursor();
        show(tried.detour.towards(seen).resumedIn(stored()));
    }

    /** Where a line crosses into another move order, the stored node has the same position but another last move. */
    private static void requireSameMove(Snapshot seen, Place stored) {
        Move move = seen.node().move();
        if (!move.equals(stored.symmetry()
                .apply(stored.node().move(), seen.chapter().start().size()))) {
            throw new GameException(Checks.TEXT.get("refused.otherOrder", move));
        }
    }

    @SuppressWarnings("ReferenceEquality") // any edit gives a new study
    private void change(Runnable action) {
        Study before = stored().study();
        Detour way = detour.towards(now.cursor());
        action.run();
        if (stored().study() == before && !isOnDetour()) {
            moveTo(stored().cursor());
        } else {
            show(way.resumedIn(stored()));
        }
    }

    /** Shows the stored cursor at the end of a detour that leads to it. */
    private void show(Detour way) {
        detour = way;
        now = new Snapshot(way.shown(), stored().cursor().withPath(way.seenPath(stored().path())));
        line = now.chapter().root().endOfLine(now.path());
    }

    private static @Nullable Edit asSeen(@Nullable Edit edit) {
        return edit instanceof DetourEdit redirected ? redirected.seen() : edit;
    }
}

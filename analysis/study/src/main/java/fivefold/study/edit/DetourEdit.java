package fivefold.study.edit;

import fivefold.game.GameException;
import fivefold.game.Point;
import fivefold.game.Symmetry;
import fivefold.game.study.Chapter;
import fivefold.game.study.Study;
import java.util.function.UnaryOperator;

/**
 * An edit that was made on a {@link Detour}, sent to where its node is stored.
 *
 * @param seen the edit as it was made
 * @param symmetry turns what is stored into what was seen
 */
record DetourEdit(Cursor at, Edit seen, Symmetry symmetry) implements Edit {
    @Override
    public Snapshot applyTo(Study study) {
        int size = study.chapter(at.chapter()).start().size();
        Symmetry back = symmetry.inverse();
        if (seen instanceof MoveEdit moves) {
            try {
                // A point off the board has no image, and is refused as it is.
                return moves.movedTo(
                                at,
                                move -> move instanceof Point point && point.isOn(size)
                                        ? back.apply(point, size)
                                        : move)
                        .applyTo(study);
            } catch (GameException refusal) {
                // Refused once more, so that the message names points as they are seen.
                moves.movedTo(at, UnaryOperator.identity()).applyTo(asSeen(study, size));
                throw refusal;
            }
        }
        if (seen instanceof NoteEdit note) {
            return new Snapshot(study, at)
                    .withNotes(notes ->
                            note.change(notes.transformed(symmetry, size)).transformed(back, size));
        }
        // An edit to a whole chapter only hands its cursor on.
        Snapshot after = seen.applyTo(study);
        return after.cursor().equals(seen.at()) ? after.at(at.path()) : after;
    }

    @Override
    public boolean walksTree() {
        return seen.walksTree();
    }

    @Override
    public boolean continues(Edit previous) {
        return previous instanceof DetourEdit earlier && earlier.at.equals(at) && seen.continues(earlier.seen);
    }

    @Override
    public String label() {
        return seen.label();
    }

    private Study asSeen(Study study, int size) {
        Chapter chapter = study.chapter(at.chapter());
        return study.withChapter(
                at.chapter(),
                chapter.withStart(chapter.start().transformed(symmetry))
                        .withRoot(chapter.root().seenUnder(symmetry, size)));
    }
}

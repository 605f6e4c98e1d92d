package fivefold.session.records;

import fivefold.game.GameException;
import fivefold.game.Move;
import fivefold.game.study.Study;
import fivefold.game.text.Messages;
import fivefold.session.events.Notices;
import fivefold.session.tasks.Scheduler;
import fivefold.session.tasks.Work;
import fivefold.study.edit.Edit;
import fivefold.study.edit.Imported;
import fivefold.study.edit.LibraryEdit;
import fivefold.study.edit.MoveEdit;
import fivefold.study.library.Continuation;
import java.util.List;
import java.util.function.Consumer;

/** Applies the user's edits: a refusal goes to the status line, and a long edit gets a progress bar. */
public final class Editor {
    private static final Messages TEXT = Messages.of(Editor.class);

    /** A walk of this many nodes takes a few milliseconds. */
    private static final int SMALL_TREE = 30_000;

    private final Scheduler scheduler;
    private final Notices notices;

    public Editor(Scheduler scheduler, Notices notices) {
        this.scheduler = scheduler;
        this.notices = notices;
    }

    public void apply(Document document, Edit edit) {
        try {
            if (document.mode().ownsMoves()
                    && edit instanceof MoveEdit.Play play
                    && play.moves().size() == 1) {
                // A pass, or a move that was picked in a view.
                document.mode().enter(play.moves().get(0));
            } else if (edit.walksTree() && document.source().study().moveCount() > SMALL_TREE) {
                Edit addressed = document.address(edit);
                Study study = document.source().study();
                workOut(
                        document,
                        edit,
                        progress -> addressed.applyTo(study),
                        after -> document.commit(addressed, after));
            } else {
                document.apply(edit);
            }
        } catch (GameException refusal) {
            notices.warn(refusal.getMessage());
        }
    }

    /** Goes to the move if the record has it anywhere, and otherwise adds it. */
    public void play(Document document, Move move) {
        Continuation stored = document.continuations().at(move);
        if (stored != null) {
            document.follow(stored);
        } else {
            apply(document, new MoveEdit.Play(document.cursor(), List.of(move)));
        }
    }

    /** Merges or pastes, and then gives an account of it, unless nothing was done. */
    public void bringIn(Document document, LibraryEdit.Import edit, Consumer<Imported> done) {
        Study study = document.source().study();
        workOut(document, edit, progress -> edit.work(study, progress::report), imported -> {
            apply(document, new LibraryEdit.Adopt(edit.at(), edit.label(), imported.after()));
            done.accept(imported);
        });
    }

    @SuppressWarnings("ReferenceEquality") // any edit made meanwhile gives a new study
    private <T> void workOut(Document document, Edit edit, Work<T> work, Consumer<T> then) {
        Study study = document.source().study();
        scheduler.run(edit.label(), work).onResult(result -> {
            if (document.source().study() == study) {
                then.accept(result);
            } else {
                notices.warn(TEXT.get("editedMeanwhile", edit.label()));
            }
        });
    }
}

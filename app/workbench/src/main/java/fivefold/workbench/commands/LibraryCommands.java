package fivefold.workbench.commands;

import static java.util.Objects.requireNonNull;

import fivefold.game.study.Signpost;
import fivefold.game.text.Messages;
import fivefold.session.events.Notices;
import fivefold.session.files.Opener;
import fivefold.session.records.Document;
import fivefold.session.records.Editor;
import fivefold.session.records.OpenRecords;
import fivefold.session.records.TemporaryMode;
import fivefold.session.tasks.Pending;
import fivefold.session.tasks.Scheduler;
import fivefold.study.edit.Branch;
import fivefold.study.edit.LibraryEdit;
import fivefold.study.edit.Snapshot;
import fivefold.workbench.files.FileDialogs;
import fivefold.workbench.ui.Problems;
import fivefold.workbench.ui.Widgets;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.util.List;
import org.eclipse.e4.core.di.annotations.CanExecute;
import org.eclipse.e4.core.di.annotations.Creatable;
import org.eclipse.e4.core.di.annotations.Execute;
import org.eclipse.jface.dialogs.MessageDialog;
import org.jspecify.annotations.Nullable;

/** Merging, branches and scratch mode. */
public final class LibraryCommands {
    private static final Messages TEXT = Messages.of(LibraryCommands.class);

    private LibraryCommands() {}

    /** The branch last copied. It shares its study's nodes, where the system's clipboard would need millions as text. */
    @Creatable
    @Singleton
    static final class Copied {
        private @Nullable Branch branch;
    }

    public static final class Merge {
        @CanExecute
        boolean isEnabled(Document document) {
            return document.mode().editsStudy();
        }

        @Execute
        void run(Document document, Opener opener, FileDialogs dialogs, Editor editor) {
            Pending.of(dialogs.choose(TEXT.get("merge.pick")))
                    .then(opener::borrow)
                    .onResult(other -> editor.bringIn(
                            document,
                            new LibraryEdit.Merge(document.source().cursor(), other),
                            merged -> tell(TEXT.get("merge.done"), merged.report())));
        }
    }

    public static final class CopyBranch {
        @Execute
        void run(Document document, Copied copied, Notices notices) {
            copied.branch = branchOf(document);
            notices.inform(TEXT.get("branch.copied", copied.branch.moveCount()));
        }
    }

    public static final class PasteBranch {
        @CanExecute
        boolean isEnabled(Document document, Copied copied) {
            return copied.branch != null && document.mode().editsStudy();
        }

        @Execute
        void run(Document document, Copied copied, Editor editor, Notices notices) {
            Branch branch = requireNonNull(copied.branch)
                    .turnedBy(document.place().symmetry().inverse());
            editor.bringIn(
                    document, new LibraryEdit.PasteBranch(document.source().cursor(), branch), pasted -> {
                        if (pasted.needsAttention()) {
                            tell(TEXT.get("branch.pasted"), pasted.report());
                        } else {
                            notices.inform(pasted.report().get(0));
                        }
                    });
        }
    }

    public static final class ExtractBranch {
        @Execute
        void run(Document document, OpenRecords openRecords, Scheduler scheduler) {
            Branch branch = branchOf(document);
            scheduler
                    .run(TEXT.get("branch.extracting"), progress -> branch.extracted())
                    .onResult(extracted ->
                            openRecords.openUnsaved(extracted.chapter()).moveTo(extracted.cursor()));
        }
    }

    public static final class Scratch implements Checkable {
        private final OpenRecords openRecords;

        @Inject
        Scratch(OpenRecords openRecords) {
            this.openRecords = openRecords;
        }

        @Execute
        void run(Document document) {
            if (document.mode().triesMoves()) {
                document.endTemporaryMode();
            } else {
                TemporaryMode.Scratch.begin(document);
            }
        }

        @Override
        public boolean isChecked(String value) {
            return openRecords.active().mode().triesMoves();
        }
    }

    public static final class KeepTried {
        @CanExecute
        boolean isEnabled(Document document) {
            return document.mode().canKeepTried();
        }

        @Execute
        void run(Document document) {
            document.keepTried();
        }
    }

    /** Singles a move out on the board of the position before it, as RenLib's mark does. */
    public static final class MarkMove implements Checkable {
        private final OpenRecords openRecords;

        @Inject
        MarkMove(OpenRecords openRecords) {
            this.openRecords = openRecords;
        }

        @CanExecute
        boolean isEnabled(Document document) {
            return !document.source().path().isRoot();
        }

        @Execute
        void run(Document document, Editor editor) {
            Snapshot here = document.source();
            Signpost signpost = here.node().notes().signpost();
            editor.apply(
                    document,
                    new LibraryEdit.SetSignpost(here.cursor(), here.path(), signpost.withMarked(!signpost.marked())));
        }

        @Override
        public boolean isChecked(String value) {
            return openRecords.active().source().node().notes().signpost().marked();
        }
    }

    private static Branch branchOf(Document document) {
        return Branch.at(document.source(), document.place().symmetry());
    }

    private static void tell(String title, List<String> sentences) {
        MessageDialog.openInformation(Problems.parent(), title, Widgets.literal(String.join("\n", sentences)));
    }
}

package fivefold.workbench.commands;

import fivefold.game.study.Glyph;
import fivefold.game.study.Marks;
import fivefold.session.records.OpenRecords;
import fivefold.study.edit.Edit;
import fivefold.study.edit.NoteEdit;
import fivefold.study.edit.Snapshot;
import fivefold.workbench.shell.RecordTabs;
import jakarta.inject.Inject;
import org.eclipse.e4.core.di.annotations.Execute;
import org.jspecify.annotations.Nullable;

/** The Annotate menu. */
public final class AnnotateCommands {
    private AnnotateCommands() {}

    public static final class WriteComment {
        @Execute
        void run(RecordTabs tabs) {
            tabs.focusBoard().focusComment();
        }
    }

    /** Sets a glyph, or removes it if the move has it. */
    public static final class SetGlyph extends EditCommand implements Checkable {
        private final OpenRecords openRecords;

        @Inject
        SetGlyph(OpenRecords openRecords) {
            this.openRecords = openRecords;
        }

        @Override
        @Nullable
        Edit edit(Snapshot now, String glyph) {
            return now.path().isRoot()
                    ? null
                    : new NoteEdit.SetGlyph(
                            now.cursor(), isChecked(glyph) ? null : CommandParameter.as(Glyph.class, glyph));
        }

        @Override
        public boolean isChecked(String glyph) {
            return openRecords.active().now().node().notes().glyph() == CommandParameter.as(Glyph.class, glyph);
        }
    }

    public static final class ClearMarks extends EditCommand {
        @Override
        @Nullable
        Edit edit(Snapshot now, String value) {
            return now.node().notes().marks().equals(Marks.NONE)
                    ? null
                    : new NoteEdit.SetMarks(now.cursor(), Marks.NONE);
        }
    }
}

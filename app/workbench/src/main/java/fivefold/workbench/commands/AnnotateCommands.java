package fivefold.workbench.commands;

import fivefold.game.edit.Edit;
import fivefold.game.edit.NoteEdit;
import fivefold.game.edit.Snapshot;
import fivefold.game.study.Glyph;
import fivefold.game.study.Marks;
import fivefold.workbench.desk.Desk;
import jakarta.inject.Inject;
import org.jspecify.annotations.Nullable;

/** The Annotate menu. */
public final class AnnotateCommands {
    private AnnotateCommands() {}

    /** Sets a glyph, or removes it if the move has it. */
    public static final class SetGlyph extends EditCommand implements Checkable {
        private final Desk desk;

        @Inject
        SetGlyph(Desk desk) {
            this.desk = desk;
        }

        @Override
        @Nullable
        Edit edit(Snapshot now, String glyph) {
            return now.path().isRoot()
                    ? null
                    : new NoteEdit.SetGlyph(now.cursor(), isChecked(glyph) ? null : Value.as(Glyph.class, glyph));
        }

        @Override
        public boolean isChecked(String glyph) {
            return desk.active().now().node().notes().glyph() == Value.as(Glyph.class, glyph);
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

package fivefold.workbench.commands;

import fivefold.game.Move;
import fivefold.game.Symmetry;
import fivefold.study.edit.ChapterEdit;
import fivefold.study.edit.Edit;
import fivefold.study.edit.MoveEdit;
import fivefold.study.edit.Snapshot;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The Edit menu's changes to the tree. */
public final class MoveCommands {
    private MoveCommands() {}

    public static final class Pass extends EditCommand {
        @Override
        @Nullable
        Edit edit(Snapshot now, String value) {
            return now.position().outcome() != null ? null : new MoveEdit.Play(now.cursor(), List.of(Move.PASS));
        }
    }

    public static final class Delete extends EditCommand {
        @Override
        @Nullable
        Edit edit(Snapshot now, String value) {
            return now.path().isRoot() ? null : new MoveEdit.Delete(now.cursor());
        }
    }

    public static final class Promote extends EditCommand {
        @Override
        @Nullable
        Edit edit(Snapshot now, String value) {
            return now.path().variationStart().isRoot() ? null : new MoveEdit.Promote(now.cursor());
        }
    }

    public static final class MakeMainLine extends EditCommand {
        @Override
        @Nullable
        Edit edit(Snapshot now, String value) {
            return now.path().variationStart().isRoot() ? null : new MoveEdit.MakeMainLine(now.cursor());
        }
    }

    public static final class Reorder extends EditCommand {
        @Override
        @Nullable
        Edit edit(Snapshot now, String places) {
            Edit edit = new MoveEdit.Reorder(now.cursor(), Integer.parseInt(places));
            return edit.applyTo(now.study()).path().equals(now.path()) ? null : edit;
        }
    }

    public static final class Transform extends EditCommand {
        @Override
        Edit edit(Snapshot now, String symmetry) {
            return new ChapterEdit.Transform(now.cursor(), CommandParameter.as(Symmetry.class, symmetry));
        }
    }
}

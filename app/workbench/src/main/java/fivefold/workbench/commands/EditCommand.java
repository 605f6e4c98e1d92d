package fivefold.workbench.commands;

import static java.util.Objects.requireNonNull;

import fivefold.session.records.Document;
import fivefold.session.records.Editor;
import fivefold.study.edit.Edit;
import fivefold.study.edit.Snapshot;
import jakarta.inject.Named;
import java.util.Objects;
import org.eclipse.e4.core.di.annotations.CanExecute;
import org.eclipse.e4.core.di.annotations.Execute;
import org.eclipse.e4.core.di.annotations.Optional;
import org.jspecify.annotations.Nullable;

/** A command that is one edit at the cursor. */
public abstract class EditCommand {
    /** The edit, or null where it makes no sense. {@code value} is the command's parameter, or "". */
    abstract @Nullable Edit edit(Snapshot now, String value);

    @CanExecute
    final boolean isEnabled(Document document, @Optional @Named(CommandParameter.ID) @Nullable String value) {
        return edit(document.now(), Objects.toString(value, "")) != null;
    }

    @Execute
    final void run(Document document, Editor editor, @Optional @Named(CommandParameter.ID) @Nullable String value) {
        editor.apply(document, requireNonNull(edit(document.now(), Objects.toString(value, ""))));
    }
}

package fivefold.workbench.ui;

import fivefold.game.GameException;
import fivefold.session.events.Notices;
import fivefold.session.records.Document;
import fivefold.session.records.OpenRecords;
import fivefold.study.edit.Cursor;
import fivefold.study.edit.Edit;
import fivefold.study.edit.Snapshot;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Text;
import org.jspecify.annotations.Nullable;

/** Binds a text field to one text of the active study. Each keystroke is an edit at once, so none can go astray. */
public final class StudyField {
    private final Control field;
    private final OpenRecords openRecords;
    private final Notices notices;
    private final Function<Snapshot, String> read;
    private final BiFunction<Cursor, String, Edit> write;
    private boolean filling;

    private StudyField(
            Control field,
            OpenRecords openRecords,
            Notices notices,
            Function<Snapshot, String> read,
            BiFunction<Cursor, String, Edit> write) {
        this.field = field;
        this.openRecords = openRecords;
        this.notices = notices;
        this.read = read;
        this.write = write;
    }

    /** The field is a {@link Text} or a {@link StyledText}. */
    public static void bind(
            Control field,
            OpenRecords openRecords,
            Notices notices,
            Function<Snapshot, String> read,
            BiFunction<Cursor, String, Edit> write) {
        StudyField binding = new StudyField(field, openRecords, notices, read, write);
        binding.fill();
        Widgets.listen(field, openRecords.changed(), binding::fill);
        field.addListener(SWT.Modify, event -> binding.store());
        field.addListener(SWT.KeyDown, binding::undoTyping);
    }

    private String typed() {
        return (field instanceof StyledText styled ? styled.getText() : ((Text) field).getText()).replace("\r\n", "\n");
    }

    private void fill() {
        String text = read.apply(openRecords.active().now());
        if (!typed().equals(text)) {
            filling = true;
            show(text, field.isFocusControl() ? text.length() : 0);
            filling = false;
        }
    }

    private void show(String text, int caret) {
        if (field instanceof StyledText styled) {
            styled.setText(text);
            styled.setSelection(caret);
        } else if (field instanceof Text plain) {
            plain.setText(text);
            plain.setSelection(caret);
        }
    }

    private void store() {
        if (filling) {
            return;
        }
        try {
            openRecords.active().apply(write.apply(openRecords.active().cursor(), typed()));
        } catch (GameException refusal) {
            notices.warn(refusal.getMessage());
            field.getDisplay().asyncExec(() -> {
                if (!field.isDisposed()) {
                    fill();
                }
            });
        }
    }

    /** Inside the field, undo and redo reach only what was typed in it. */
    private void undoTyping(Event key) {
        Document document = openRecords.active();
        int chord = key.stateMask | key.keyCode;
        if (chord == (SWT.MOD1 | 'z')) {
            key.doit = false;
            if (isOwn(document.nextUndo())) {
                document.undo();
            }
        } else if (chord == (SWT.MOD1 | 'y') || chord == (SWT.MOD1 | SWT.MOD2 | 'z')) {
            key.doit = false;
            if (isOwn(document.nextRedo())) {
                document.redo();
            }
        }
    }

    private boolean isOwn(@Nullable Edit edit) {
        return edit != null && write.apply(openRecords.active().cursor(), "").continues(edit);
    }
}

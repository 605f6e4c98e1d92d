package fivefold.workbench.ui;

import fivefold.game.GameException;
import fivefold.game.edit.Cursor;
import fivefold.game.edit.Edit;
import fivefold.game.edit.Snapshot;
import fivefold.workbench.desk.Desk;
import fivefold.workbench.desk.Document;
import fivefold.workbench.desk.Notices;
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
    private final Desk desk;
    private final Notices notices;
    private final Function<Snapshot, String> read;
    private final BiFunction<Cursor, String, Edit> write;
    private boolean filling;

    private StudyField(
            Control field,
            Desk desk,
            Notices notices,
            Function<Snapshot, String> read,
            BiFunction<Cursor, String, Edit> write) {
        this.field = field;
        this.desk = desk;
        this.notices = notices;
        this.read = read;
        this.write = write;
    }

    /** The field is a {@link Text} or a {@link StyledText}. */
    public static void bind(
            Control field,
            Desk desk,
            Notices notices,
            Function<Snapshot, String> read,
            BiFunction<Cursor, String, Edit> write) {
        StudyField binding = new StudyField(field, desk, notices, read, write);
        binding.fill();
        Widgets.listen(field, desk.changed(), binding::fill);
        field.addListener(SWT.Modify, event -> binding.store());
        field.addListener(SWT.KeyDown, binding::undoTyping);
    }

    private String typed() {
        return (field instanceof StyledText styled ? styled.getText() : ((Text) field).getText()).replace("\r\n", "\n");
    }

    private void fill() {
        String text = read.apply(desk.active().now());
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
            desk.active().apply(write.apply(desk.active().cursor(), typed()));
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
        Document document = desk.active();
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
        return edit != null && write.apply(desk.active().cursor(), "").continues(edit);
    }
}

package fivefold.workbench.board;

import fivefold.game.text.Messages;
import fivefold.workbench.ui.Widgets;
import java.util.function.Consumer;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Text;
import org.jspecify.annotations.Nullable;

/** The small field in which board text is typed, on its point. Enter or a click elsewhere takes the text. */
final class PointEntry {
    private static final Messages TEXT = Messages.of(PointEntry.class);
    private static final int DIGITS = 8;

    private final Canvas board;
    private @Nullable Runnable accept;

    PointEntry(Canvas board) {
        this.board = board;
    }

    void open(int x, int y, String present, Consumer<String> entered) {
        Text field = Widgets.name(new Text(board, SWT.BORDER | SWT.CENTER), "board-text", TEXT.get("boardText"));
        field.setToolTipText(TEXT.get("boardText"));
        field.setText(present);
        int width = Widgets.widthOf(field, DIGITS);
        int height = field.computeSize(width, SWT.DEFAULT).y;
        int left = Math.max(0, Math.min(board.getClientArea().width - width, x - width / 2));
        field.setBounds(left, y - height / 2, width, height);
        field.setFocus();
        field.selectAll();
        // A one-line field may not hold the text as it is stored.
        String untouched = field.getText();
        accept = () -> {
            if (!field.getText().equals(untouched)) {
                entered.accept(field.getText());
            }
        };
        field.addListener(SWT.DefaultSelection, event -> finish());
        field.addListener(SWT.FocusOut, event -> {
            take();
            field.setVisible(false);
            field.getDisplay().asyncExec(field::dispose);
        });
    }

    /** Takes the text, if the field is open, and returns to the board. */
    void finish() {
        if (accept != null) {
            take();
            board.forceFocus();
        }
    }

    /** Lets the field go without taking its text. */
    void abandon() {
        accept = null;
    }

    private void take() {
        Runnable pending = accept;
        accept = null;
        if (pending != null) {
            pending.run();
        }
    }
}

package fivefold.workbench.board;

import fivefold.game.text.Messages;
import fivefold.workbench.ui.Widgets;
import java.util.function.Consumer;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Text;

/** The small field that appears on the board when the user starts typing a move. */
final class MoveEntry {
    private static final Messages TEXT = Messages.of(MoveEntry.class);
    private static final int WIDTH = 220;

    private MoveEntry() {}

    static void open(Canvas board, char firstLetter, Consumer<String> entered) {
        Text field = Widgets.name(new Text(board, SWT.BORDER | SWT.CENTER), "move-entry", TEXT.get("entry"));
        field.setToolTipText(TEXT.get("entry"));
        int height = field.computeSize(WIDTH, SWT.DEFAULT).y;
        Rectangle area = board.getClientArea();
        field.setBounds((area.width - WIDTH) / 2, area.height - height - 8, WIDTH, height);
        field.setFocus();
        field.append(String.valueOf(firstLetter));
        field.addListener(SWT.DefaultSelection, event -> {
            String text = field.getText();
            board.forceFocus();
            entered.accept(text);
        });
        field.addListener(SWT.FocusOut, event -> {
            field.setVisible(false);
            field.getDisplay().asyncExec(field::dispose);
        });
    }
}

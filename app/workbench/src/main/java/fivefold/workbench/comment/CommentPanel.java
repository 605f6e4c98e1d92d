package fivefold.workbench.comment;

import fivefold.game.text.Messages;
import fivefold.session.events.Notices;
import fivefold.session.records.Document;
import fivefold.session.records.Editor;
import fivefold.session.records.OpenRecords;
import fivefold.session.records.Pointing;
import fivefold.session.records.QuotedLine;
import fivefold.session.review.ReviewService;
import fivefold.study.edit.MoveEdit;
import fivefold.study.edit.NoteEdit;
import fivefold.workbench.ui.StudyField;
import fivefold.workbench.ui.Widgets;
import java.util.List;
import java.util.function.Consumer;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.ST;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Menu;

/** The comment on the move at the cursor, edited in place, below what the review says of the move. */
public final class CommentPanel {
    private static final Messages TEXT = Messages.of(CommentPanel.class);
    private static final int MARGIN = 10;
    private static final int LEAST_HEIGHT = 60;

    private final StyledText comment;

    /** Adds itself to a grid layout of one column, and takes the height that is left. */
    public CommentPanel(
            Composite column,
            OpenRecords openRecords,
            Notices notices,
            ReviewService reviewService,
            Pointing pointing,
            Editor editor,
            Runnable focusBoard) {
        Consumer<QuotedLine> player = quote -> {
            Document document = openRecords.active();
            if (quote.line().isEmpty()) {
                document.moveTo(quote.from().cursor());
            } else {
                editor.apply(document, new MoveEdit.Play(quote.from().cursor(), List.copyOf(quote.line())));
            }
            focusBoard.run();
        };
        Composite parent = new Composite(column, SWT.NONE);
        GridDataFactory.fillDefaults().grab(true, true).applyTo(parent);
        GridLayoutFactory.fillDefaults().spacing(0, 0).applyTo(parent);
        new VerdictStrip(parent, openRecords, reviewService, pointing, player);
        comment =
                Widgets.name(new StyledText(parent, SWT.MULTI | SWT.WRAP | SWT.V_SCROLL), "comment", TEXT.get("name"));
        comment.setMargins(MARGIN, MARGIN - 2, MARGIN, 0);
        comment.setAlwaysShowScrollBars(false);
        comment.setKeyBinding(SWT.MOD1 | 'A', ST.SELECT_ALL);
        GridDataFactory.fillDefaults().grab(true, true).hint(0, LEAST_HEIGHT).applyTo(comment);
        StudyField.bind(comment, openRecords, notices, now -> now.node().notes().comment(), NoteEdit.SetComment::new);
        new LivePoints(comment, openRecords, pointing, player, offset -> false);
        addMenu();
        comment.addListener(SWT.Paint, event -> invite(event.gc));
        for (int type : new int[] {SWT.FocusIn, SWT.FocusOut}) {
            comment.addListener(type, event -> comment.redraw());
        }
    }

    public void dispose() {
        comment.getParent().dispose();
    }

    public void focus() {
        comment.setFocus();
        comment.setSelection(comment.getCharCount());
    }

    private void invite(GC gc) {
        if (comment.getCharCount() == 0 && !comment.isFocusControl()) {
            gc.setForeground(Widgets.blend(comment, 0.45));
            gc.drawString(TEXT.get("invitation"), comment.getLeftMargin(), comment.getTopMargin(), true);
        }
    }

    /** Unlike a plain text field, this one has no menu of its own. */
    private void addMenu() {
        Menu menu = new Menu(comment);
        Widgets.menuItem(menu, TEXT.get("cut"), comment::cut);
        Widgets.menuItem(menu, TEXT.get("copy"), comment::copy);
        Widgets.menuItem(menu, TEXT.get("paste"), comment::paste);
        Widgets.menuItem(menu, TEXT.get("selectAll"), comment::selectAll);
        comment.setMenu(menu);
    }
}

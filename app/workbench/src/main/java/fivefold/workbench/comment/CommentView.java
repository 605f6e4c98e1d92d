package fivefold.workbench.comment;

import fivefold.game.edit.NoteEdit;
import fivefold.game.text.Messages;
import fivefold.workbench.desk.Desk;
import fivefold.workbench.desk.Notices;
import fivefold.workbench.ui.StudyField;
import fivefold.workbench.ui.Widgets;
import jakarta.inject.Inject;
import org.eclipse.e4.ui.di.Focus;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.FormAttachment;
import org.eclipse.swt.layout.FormData;
import org.eclipse.swt.layout.FormLayout;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Text;

/** The comment on the move at the cursor, edited in place. */
public final class CommentView {
    private static final Messages TEXT = Messages.of(CommentView.class);
    private static final int MARGIN = 8;

    private final Text comment;

    @Inject
    CommentView(Composite parent, Desk desk, Notices notices) {
        parent.setLayout(new FormLayout());
        // Only a one-line field has a placeholder of its own.
        Label invitation = new Label(parent, SWT.NONE);
        invitation.setText(TEXT.get("invitation"));
        invitation.setForeground(Widgets.blend(invitation, 0.45));
        invitation.setLayoutData(inset());
        invitation.addListener(SWT.MouseDown, event -> focus());
        comment = Widgets.name(new Text(parent, SWT.MULTI | SWT.WRAP | SWT.V_SCROLL), "comment", TEXT.get("name"));
        FormData whole = inset();
        whole.right = new FormAttachment(100);
        whole.bottom = new FormAttachment(100);
        comment.setLayoutData(whole);
        invitation.moveAbove(comment);
        StudyField.bind(comment, desk, notices, now -> now.node().notes().comment(), NoteEdit.SetComment::new);
        invitation.setVisible(comment.getCharCount() == 0);
        comment.addListener(SWT.FocusIn, event -> invitation.setVisible(false));
        comment.addListener(SWT.FocusOut, event -> invitation.setVisible(comment.getCharCount() == 0));
        comment.addListener(
                SWT.Modify, event -> invitation.setVisible(comment.getCharCount() == 0 && !comment.isFocusControl()));
    }

    @Focus
    void focus() {
        comment.setFocus();
        comment.setSelection(comment.getCharCount());
    }

    private static FormData inset() {
        FormData place = new FormData();
        place.left = new FormAttachment(0, MARGIN);
        place.top = new FormAttachment(0, MARGIN);
        return place;
    }
}

package fivefold.workbench.shell;

import fivefold.game.text.Messages;
import fivefold.scene.GameFigures;
import fivefold.session.board.StatusText;
import fivefold.session.events.Notices;
import fivefold.session.records.OpenRecords;
import fivefold.workbench.ui.Widgets;
import jakarta.inject.Inject;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CLabel;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Composite;

/** Where the game stands, on the left, and the latest notice, on the right. */
public final class StatusLine {
    private static final Messages TEXT = Messages.of(StatusLine.class);
    private static final int NOTICE_MILLIS = 7000;

    @Inject
    StatusLine(Composite parent, OpenRecords openRecords, Notices notices) {
        Composite line = new Composite(parent, SWT.NONE);
        GridLayoutFactory.fillDefaults()
                .numColumns(2)
                .margins(10, 3)
                .spacing(24, 0)
                .applyTo(line);
        CLabel status = Widgets.ticker(line, SWT.LEFT, "status", TEXT.get("status"));
        CLabel notice = Widgets.ticker(line, SWT.RIGHT, "notice", TEXT.get("notice"));
        // A line with Chinese in it is taller, and would move the whole window's content.
        ((GridData) status.getLayoutData()).heightHint = status.computeSize(SWT.DEFAULT, SWT.DEFAULT).y + 2;
        Runnable showStatus = () -> status.setText(StatusText.of(openRecords.active()));
        Widgets.listen(line, openRecords.changed(), showStatus);
        showStatus.run();

        GridDataFactory.swtDefaults().applyTo(notice);
        // A refusal is old news once something else has been done.
        Widgets.listen(line, openRecords.changed(), () -> {
            if (notices.isWarning()) {
                notices.clear();
            }
        });
        Runnable expire = notices::clear;
        Widgets.listen(line, notices.changed(), () -> {
            String text = notices.text();
            notice.setText(Widgets.literal(text));
            line.layout();
            notice.setToolTipText(Widgets.literal(text));
            notice.setForeground(
                    notices.isWarning() ? Widgets.legible(notice, GameFigures.ALERT) : Widgets.quiet(notice));
            line.getDisplay().timerExec(text.isEmpty() ? -1 : NOTICE_MILLIS, expire);
        });
    }
}

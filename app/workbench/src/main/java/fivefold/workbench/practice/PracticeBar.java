package fivefold.workbench.practice;

import fivefold.coach.practice.Course;
import fivefold.coach.practice.Practice;
import fivefold.game.overlay.Ink;
import fivefold.game.text.Messages;
import fivefold.session.help.PlatformKeys;
import fivefold.session.practice.PracticeService;
import fivefold.session.records.Document;
import fivefold.workbench.paint.ScenePainter;
import fivefold.workbench.ui.Card;
import fivefold.workbench.ui.Forms;
import fivefold.workbench.ui.Widgets;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.layout.RowData;
import org.eclipse.swt.layout.RowLayout;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Display;

/** Fills the column beside a board during a practice: its words, and its buttons below them. */
public final class PracticeBar {
    private static final Messages TEXT = Messages.of(PracticeBar.class);

    /** The letters are as large as leaves so many points of their size across the column, and down it. */
    private static final int ACROSS = 36;

    private static final int DOWN = 42;

    private static final int LEAST_LINES = 12;

    private final Document document;
    private final PracticeService practiceService;
    private final Runnable focusBoard;
    private final Composite panel;
    private final PracticeText text;
    private final Composite buttons;
    private final Button end;
    private final Button restart;
    private final Button back;
    private final Button hint;
    private final Button next;
    private int points;
    private long wentOnAt = System.nanoTime();

    public PracticeBar(Composite column, Document document, PracticeService practiceService, Runnable focusBoard) {
        this.document = document;
        this.practiceService = practiceService;
        this.focusBoard = focusBoard;
        panel = new Composite(column, SWT.NONE);
        GridLayoutFactory.fillDefaults().margins(22, 14).spacing(0, 10).applyTo(panel);
        GridDataFactory.fillDefaults()
                .grab(true, true)
                .hint(0, LEAST_LINES * Widgets.widthOf(panel, 2))
                .applyTo(panel);
        text = new PracticeText(panel, "practice", focusBoard);
        buttons = Forms.wrappingRow(panel);
        ((RowLayout) buttons.getLayout()).spacing = 8;
        // The one whose label changes comes last, so that none moves.
        end = button("end", practiceService::end);
        restart = button("restart", practiceService::restart);
        back = button("back", practiceService::back);
        hint = button("hint", practiceService::hint);
        next = button("next", this::goOn);
        end.setToolTipText(TEXT.get("end.tip"));
        hint.setToolTipText(PlatformKeys.current().reword(TEXT.get("hint.tip")));
        next.setToolTipText(PlatformKeys.current().reword(TEXT.get("next.tip")));
        panel.addListener(SWT.Resize, event -> fitLetters());
        Widgets.listen(panel, practiceService.changed(), this::refresh);
        refresh();
    }

    private Button button(String key, Runnable action) {
        Button button = Forms.button(buttons, "practice-" + key, TEXT.get(key), () -> {
            focusBoard.run();
            // The action may close the tab, and this button with it.
            buttons.getDisplay().asyncExec(action);
        });
        button.setLayoutData(new RowData());
        return button;
    }

    private void goOn() {
        Practice practice = practiceService.of(document);
        long now = System.nanoTime();
        boolean doubleClick = TimeUnit.NANOSECONDS.toMillis(now - wentOnAt)
                < Display.getCurrent().getDoubleClickTime();
        wentOnAt = now;
        if (practice == null || (doubleClick && practice.stage() != Practice.Stage.READING)) {
            // A child's double click on Next must not give the next answer away.
            return;
        }
        if (practice.stage() == Practice.Stage.FINISHED) {
            practiceService.end();
        } else {
            practiceService.next();
        }
    }

    private void fitLetters() {
        Rectangle room = panel.getClientArea();
        int fitting = Math.max(Widgets.usualPoints(), Math.min(room.width / ACROSS, room.height / DOWN));
        if (fitting != points) {
            points = fitting;
            text.useSize(points);
            for (Button button : List.of(end, restart, back, hint, next)) {
                button.setFont(Widgets.font(points, button.equals(next)));
                ((RowData) button.getLayoutData()).height = points * 3 + 4;
            }
            ((RowData) next.getLayoutData()).width = points * 11;
            panel.layout(true, true);
        }
    }

    private void refresh() {
        Practice practice = practiceService.of(document);
        Widgets.show(panel, practice != null);
        if (practice == null) {
            return;
        }
        text.show(practice);
        Widgets.show(back, practice.course().kind() == Course.Kind.LESSON);
        back.setEnabled(practice.canGoBack());
        Widgets.show(restart, practice.course().kind() == Course.Kind.PUZZLES);
        restart.setEnabled(practice.canRestart());
        hint.setEnabled(practice.canHint());
        boolean open = practice.stage() == Practice.Stage.ASKING || practice.stage() == Practice.Stage.JUDGING;
        next.setText(TEXT.get(open ? "skip" : practice.stage() == Practice.Stage.FINISHED ? "done" : "next"));
        next.setBackground(open ? null : ScenePainter.colour(Card.GREEN));
        next.setForeground(open ? null : ScenePainter.colour(Ink.WHITE));
    }
}

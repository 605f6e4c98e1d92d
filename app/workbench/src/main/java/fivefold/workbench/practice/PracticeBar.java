package fivefold.workbench.practice;

import fivefold.coach.practice.Course;
import fivefold.coach.practice.Practice;
import fivefold.game.text.Messages;
import fivefold.workbench.desk.Document;
import fivefold.workbench.ui.AnswerStrip;
import fivefold.workbench.ui.Widgets;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;

/** The strip below a board that sets each task, and says how each try went. */
public final class PracticeBar {
    private static final Messages TEXT = Messages.of(PracticeBar.class);

    private final Document document;
    private final Practising practising;
    private final AnswerStrip strip;
    private final Button back;
    private final Button hint;
    private final Button next;

    public PracticeBar(Composite parent, Document document, Practising practising, Runnable focusBoard) {
        this.document = document;
        this.practising = practising;
        strip = new AnswerStrip(parent, "practice", TEXT.get("practice"), focusBoard);
        strip.reserveLines(4);
        back = strip.button(TEXT.get("back"), practising::back);
        hint = strip.button(TEXT.get("hint"), practising::hint);
        next = strip.button(TEXT.get("next"), practising::next);
        hint.setToolTipText(TEXT.get("hint.tip"));
        next.setToolTipText(TEXT.get("next.tip"));
        strip.button(TEXT.get("end"), practising::end).setToolTipText(TEXT.get("end.tip"));
        Widgets.listen(hint, practising.changed(), this::refresh);
        refresh();
    }

    private static String nextLabel(Practice practice) {
        boolean open = practice.stage() == Practice.Stage.ASKING || practice.stage() == Practice.Stage.JUDGING;
        return TEXT.get(open ? "skip" : "next");
    }

    private void refresh() {
        Practice practice = practising.of(document);
        if (practice == null) {
            strip.hide();
            return;
        }
        Widgets.show(back, practice.course().kind() == Course.Kind.LESSON);
        back.setEnabled(practice.canGoBack());
        hint.setEnabled(practice.canHint());
        next.setEnabled(practice.stage() != Practice.Stage.FINISHED);
        next.setText(nextLabel(practice));
        strip.show(practice.heading() + "\n" + practice.message(), false);
    }
}

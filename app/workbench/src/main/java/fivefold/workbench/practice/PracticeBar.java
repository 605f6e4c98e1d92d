package fivefold.workbench.practice;

import fivefold.coach.practice.Course;
import fivefold.coach.practice.Practice;
import fivefold.game.text.Messages;
import fivefold.session.practice.PracticeService;
import fivefold.session.records.Document;
import fivefold.workbench.ui.AnswerStrip;
import fivefold.workbench.ui.Widgets;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;

/** The strip beside a board that sets each task, and says how each try went. */
public final class PracticeBar {
    private static final Messages TEXT = Messages.of(PracticeBar.class);

    private final Document document;
    private final PracticeService practiceService;
    private final AnswerStrip strip;
    private final Button back;
    private final Button hint;
    private final Button next;

    public PracticeBar(Composite parent, Document document, PracticeService practiceService, Runnable focusBoard) {
        this.document = document;
        this.practiceService = practiceService;
        strip = new AnswerStrip(parent, "practice", TEXT.get("practice"), focusBoard);
        strip.putButtonsFirst();
        back = strip.button(TEXT.get("back"), practiceService::back);
        hint = strip.button(TEXT.get("hint"), practiceService::hint);
        next = strip.button(TEXT.get("next"), practiceService::next);
        hint.setToolTipText(TEXT.get("hint.tip"));
        next.setToolTipText(TEXT.get("next.tip"));
        strip.button(TEXT.get("end"), practiceService::end).setToolTipText(TEXT.get("end.tip"));
        Widgets.listen(hint, practiceService.changed(), this::refresh);
        refresh();
    }

    private static String nextLabel(Practice practice) {
        boolean open = practice.stage() == Practice.Stage.ASKING || practice.stage() == Practice.Stage.JUDGING;
        return TEXT.get(open ? "skip" : "next");
    }

    private void refresh() {
        Practice practice = practiceService.of(document);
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

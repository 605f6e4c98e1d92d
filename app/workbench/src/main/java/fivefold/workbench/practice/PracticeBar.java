package fivefold.workbench.practice;

import fivefold.coach.practice.Course;
import fivefold.coach.practice.Feedback;
import fivefold.coach.practice.Practice;
import fivefold.game.study.Grade;
import fivefold.game.text.Ids;
import fivefold.game.text.Messages;
import fivefold.scene.ReviewFigures;
import fivefold.session.practice.PracticeService;
import fivefold.session.records.Document;
import fivefold.workbench.ui.AnswerStrip;
import fivefold.workbench.ui.Widgets;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;

/** The strip beside a board that sets each task, and says how each try went. */
public final class PracticeBar {
    private static final Messages TEXT = Messages.of(PracticeBar.class);

    private final Document document;
    private final PracticeService practiceService;
    private final AnswerStrip strip;
    private final Label sign;
    private final Button restart;
    private final Button back;
    private final Button hint;
    private final Button next;

    public PracticeBar(Composite parent, Document document, PracticeService practiceService, Runnable focusBoard) {
        this.document = document;
        this.practiceService = practiceService;
        strip = new AnswerStrip(parent, "practice", TEXT.get("practice"), focusBoard);
        strip.putButtonsFirst();
        restart = strip.button(TEXT.get("restart"), practiceService::restart);
        back = strip.button(TEXT.get("back"), practiceService::back);
        hint = strip.button(TEXT.get("hint"), practiceService::hint);
        next = strip.button(TEXT.get("next"), practiceService::next);
        hint.setToolTipText(TEXT.get("hint.tip"));
        next.setToolTipText(TEXT.get("next.tip"));
        strip.button(TEXT.get("end"), practiceService::end).setToolTipText(TEXT.get("end.tip"));
        // It comes last, so that no button moves when it appears.
        sign = Widgets.name(strip.add(row -> new Label(row, SWT.NONE)), "practice-sign", TEXT.get("sign"));
        sign.setFont(Widgets.bold());
        Widgets.listen(hint, practiceService.changed(), this::refresh);
        refresh();
    }

    /** Such as "✓ Right", for those who cannot tell the colours apart. */
    static String signOf(Feedback feedback) {
        return feedback.tone() == Feedback.Tone.PLAIN ? "" : TEXT.get("sign." + Ids.of(feedback.tone()));
    }

    static Color colourOf(Feedback feedback, Control control) {
        return Widgets.legible(
                control, ReviewFigures.inkOf(feedback.tone() == Feedback.Tone.WRONG ? Grade.BLUNDER : Grade.BEST));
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
        Widgets.show(restart, practice.course().kind() == Course.Kind.PUZZLES);
        restart.setEnabled(practice.canRestart());
        Feedback feedback = practice.feedback();
        Widgets.setText(sign, signOf(feedback));
        sign.setForeground(colourOf(feedback, sign));
        sign.requestLayout();
        strip.show(
                Stream.of(practice.heading(), practice.question(), feedback.words())
                        .filter(part -> !part.isEmpty())
                        .collect(Collectors.joining("\n\n")),
                false);
    }
}

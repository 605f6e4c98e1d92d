package fivefold.workbench.practice;

import fivefold.coach.practice.Feedback;
import fivefold.coach.practice.Practice;
import fivefold.game.text.Messages;
import fivefold.workbench.ui.Card;
import fivefold.workbench.ui.Forms;
import fivefold.workbench.ui.Widgets;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;

/** The words of a practice, large: how far it has come, the page, the question, and how the latest try went. */
final class PracticeText {
    private static final Messages TEXT = Messages.of(PracticeText.class);

    private final Composite area;
    private final Label counter;
    private final Canvas bar;
    private final Label title;
    private final StyledText page;
    private final Label question;
    private final Card feedback;
    private double progress;

    /** It takes the room that a grid layout has left. Where that is too little, only the page scrolls. */
    PracticeText(Composite parent, String id, Runnable focusBoard) {
        area = Widgets.name(new Composite(parent, SWT.NONE), id, TEXT.get("practice"));
        GridDataFactory.fillDefaults()
                .align(SWT.FILL, SWT.BEGINNING)
                .grab(true, true)
                .hint(60, SWT.DEFAULT)
                .applyTo(area);
        GridLayoutFactory.fillDefaults().spacing(0, 12).applyTo(area);
        counter = Forms.note(area, id + "-counter", "");
        bar = new Canvas(area, SWT.NO_FOCUS);
        GridDataFactory.fillDefaults().hint(0, 8).indent(0, -6).applyTo(bar);
        bar.addListener(SWT.Paint, event -> paintBar(event.gc));
        title = Forms.paragraph(area, id + "-title", "");
        page = Widgets.name(
                new StyledText(area, SWT.WRAP | SWT.READ_ONLY | SWT.V_SCROLL), id + "-page", TEXT.get("practice"));
        // GTK complains if there is no room for the scroll bar, even a hidden one.
        GridDataFactory.fillDefaults()
                .grab(true, true)
                .hint(60, SWT.DEFAULT)
                .minSize(1, 48)
                .applyTo(page);
        page.setCaret(null);
        page.setAlwaysShowScrollBars(false);
        page.addListener(SWT.MouseUp, event -> focusBoard.run());
        question = Forms.paragraph(area, id + "-question", "");
        feedback = Forms.stretch(new Card(area, id + "-feedback", false), 60);
    }

    void useSize(int points) {
        counter.setFont(Widgets.font(points * 4 / 5, false));
        title.setFont(Widgets.font(points * 5 / 4, true));
        page.setFont(Widgets.font(points, false));
        question.setFont(Widgets.font(points, true));
        feedback.useFonts(Widgets.font(points, true), Widgets.font(points, false));
        area.layout(true, true);
    }

    void show(Practice practice) {
        Widgets.setText(counter, practice.counter());
        progress = practice.progress();
        bar.redraw();
        fill(title, practice.title());
        // What is asked is the last line, and must not scroll away with a long page.
        String text = practice.question();
        int asked = practice.stage() == Practice.Stage.READING ? text.length() : text.lastIndexOf('\n') + 1;
        String read = text.substring(0, asked).strip();
        if (!page.getText().equals(read)) {
            page.setText(read);
        }
        Widgets.show(page, !read.isEmpty());
        fill(question, text.substring(asked));
        feedback.show(faceOf(practice));
        Widgets.show(feedback, !practice.feedback().words().isEmpty());
        page.requestLayout();
    }

    /** The sign and the title are for those who cannot tell the colours apart. */
    private static Card.Face faceOf(Practice practice) {
        String words = practice.feedback().words();
        if (practice.stage() == Practice.Stage.FINISHED) {
            return new Card.Face(Card.AMBER, "★", TEXT.get("finished"), words, null, 0);
        }
        Feedback.Tone tone = practice.feedback().tone();
        return switch (tone) {
            case RIGHT -> new Card.Face(Card.GREEN, tone.sign(), TEXT.get("right"), words, null, 0);
            case WRONG -> new Card.Face(Card.RED, tone.sign(), TEXT.get("wrong"), words, null, 0);
            case PLAIN -> new Card.Face(Card.BLUE, "", "", words, null, 0);
        };
    }

    private static void fill(Label label, String text) {
        Widgets.setText(label, text);
        Widgets.show(label, !text.isEmpty());
    }

    private void paintBar(GC gc) {
        Rectangle room = bar.getClientArea();
        gc.setAntialias(SWT.ON);
        gc.setBackground(Widgets.blend(bar, 0.12));
        gc.fillRoundRectangle(0, 0, room.width, room.height, room.height, room.height);
        gc.setBackground(Widgets.legible(bar, Card.GREEN));
        gc.fillRoundRectangle(
                0, 0, Math.max(room.height, (int) (room.width * progress)), room.height, room.height, room.height);
    }
}

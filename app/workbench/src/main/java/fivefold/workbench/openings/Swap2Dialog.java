package fivefold.workbench.openings;

import fivefold.coach.review.Reviewer;
import fivefold.engine.preparation.Swap2Plan;
import fivefold.game.GameException;
import fivefold.game.Point;
import fivefold.game.Position;
import fivefold.game.text.Messages;
import fivefold.game.words.Words;
import fivefold.session.settings.Setting;
import fivefold.session.settings.Settings;
import fivefold.study.find.Region;
import fivefold.workbench.ui.Forms;
import fivefold.workbench.ui.TitledDialog;
import fivefold.workbench.ui.Widgets;
import java.util.concurrent.ThreadLocalRandom;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.GridLayout;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Spinner;

/** Asks where to look for Swap2 openings, and for how many. */
final class Swap2Dialog extends TitledDialog {
    private static final Messages TEXT = Messages.of(Swap2Dialog.class);
    private static final int MOST_OPENINGS = 1000;

    private final Position board;
    private final Settings settings;
    private Region area;
    private int count = Swap2Plan.USUAL_COUNT;

    Swap2Dialog(Position board, Settings settings) {
        super(TEXT.get("swap2"), TEXT.get("swap2.action"));
        this.board = board;
        this.settings = settings;
        area = Swap2Plan.usualArea(board.size());
    }

    /** Each run finds other openings. */
    Swap2Plan plan() {
        int threads = Math.max(settings.get(Setting.THREADS), Reviewer.usualThreads());
        long seed = ThreadLocalRandom.current().nextLong();
        return new Swap2Plan(board, area, count, Swap2Plan.USUAL_NODES, threads, seed);
    }

    @Override
    protected void fill(Composite form) {
        ((GridLayout) form.getLayout()).numColumns = 2;
        GridDataFactory wide = GridDataFactory.fillDefaults().span(2, 1).hint(420, SWT.DEFAULT);
        wide.applyTo(Forms.paragraph(form, "swap2-note", TEXT.get("swap2.note", Words.board(board))));
        new Label(form, SWT.NONE).setText(TEXT.get("swap2.area"));
        Combo corners = Widgets.name(new Combo(form, SWT.DROP_DOWN), "swap2-area", TEXT.get("swap2.area"));
        int last = board.size() - 1;
        int quarter = board.size() / 4;
        corners.setItems(
                Swap2Plan.nameOf(area),
                nameOf(quarter, 0, last - quarter, quarter + 1),
                nameOf(quarter, quarter, last - quarter, last - quarter),
                nameOf(0, 0, last, last));
        corners.select(0);
        new Label(form, SWT.NONE).setText(TEXT.get("swap2.count"));
        Spinner number = Widgets.name(new Spinner(form, SWT.BORDER), "swap2-count", TEXT.get("swap2.count"));
        number.setValues(count, 1, MOST_OPENINGS, 0, 1, 10);
        number.addListener(SWT.Modify, event -> count = number.getSelection());
        Label fault = Forms.paragraph(form, "swap2-fault", " ");
        wide.applyTo(fault);
        corners.addListener(SWT.Modify, event -> Widgets.setText(fault, take(corners.getText())));
    }

    /** Returns what is wrong with the text, if anything. */
    private String take(String corners) {
        try {
            area = Swap2Plan.area(corners, board.size());
            allowAction(true);
            return " ";
        } catch (GameException fault) {
            allowAction(false);
            return String.valueOf(fault.getMessage());
        }
    }

    private static String nameOf(int left, int bottom, int right, int top) {
        return Swap2Plan.nameOf(Region.between(Point.of(left, bottom), Point.of(right, top)));
    }
}

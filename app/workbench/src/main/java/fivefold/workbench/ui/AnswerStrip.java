package fivefold.workbench.ui;

import java.util.function.Function;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.layout.GridLayout;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.ProgressBar;

/** A strip below a board with a text and some buttons, which hand the keyboard back to the board. */
public final class AnswerStrip {
    private final Composite strip;
    private final Label text;
    private final ProgressBar busy;
    private final Runnable focusBoard;
    private int reserved;

    public AnswerStrip(Composite parent, String id, String spoken, Runnable focusBoard) {
        this.focusBoard = focusBoard;
        strip = new Composite(parent, SWT.NONE);
        GridLayoutFactory.fillDefaults()
                .numColumns(2)
                .margins(10, 6)
                .spacing(6, 0)
                .applyTo(strip);
        GridDataFactory.fillDefaults().grab(true, false).applyTo(strip);
        text = Forms.wrappingLabel(strip, id, spoken);
        busy = new ProgressBar(strip, SWT.INDETERMINATE);
        GridDataFactory.swtDefaults().applyTo(busy);
    }

    /** Keeps the board from changing its size under the pointer whenever the text changes. */
    public void reserveLines(int lines) {
        reserved = lines * text.computeSize(SWT.DEFAULT, SWT.DEFAULT).y;
        text.addListener(SWT.Resize, event -> fit());
        fit();
    }

    /** Puts a control at the end of the strip. */
    public <T extends Control> T add(Function<Composite, T> maker) {
        ((GridLayout) strip.getLayout()).numColumns++;
        T control = maker.apply(strip);
        GridDataFactory.swtDefaults().applyTo(control);
        return control;
    }

    public Button button(String label, Runnable action) {
        Button button = add(row -> new Button(row, SWT.PUSH));
        button.setText(label);
        button.addListener(SWT.Selection, event -> {
            focusBoard.run();
            action.run();
        });
        return button;
    }

    /** The same, with an identifier. */
    public Button button(String id, String label, Runnable action) {
        Button button = button(label, action);
        button.setData(Widgets.ID, id);
        return button;
    }

    public void show(String words, boolean working) {
        Widgets.show(strip, true);
        Widgets.show(busy, working);
        Widgets.setText(text, words);
        fit();
    }

    public void hide() {
        Widgets.show(strip, false);
        Widgets.show(busy, false);
    }

    /** A longer text gets the room that it needs, up to three times that which is reserved. */
    private void fit() {
        int width = text.getSize().x;
        int needed = width == 0 || reserved == 0 ? reserved : text.computeSize(width, SWT.DEFAULT).y;
        int height = reserved == 0 ? SWT.DEFAULT : Math.max(reserved, Math.min(3 * reserved, needed));
        GridData cell = (GridData) text.getLayoutData();
        if (cell.heightHint != height) {
            cell.heightHint = height;
            text.requestLayout();
        }
    }
}

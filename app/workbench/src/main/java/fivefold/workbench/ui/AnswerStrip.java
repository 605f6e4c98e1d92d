package fivefold.workbench.ui;

import java.util.Arrays;
import java.util.function.Function;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.RowData;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.ProgressBar;

/** A strip beside a board with a text and some buttons, which hand the keyboard back to the board. */
public final class AnswerStrip {
    private final Composite strip;
    private final Label text;
    private final ProgressBar busy;
    private final Composite buttons;
    private final Runnable focusBoard;

    public AnswerStrip(Composite parent, String id, String spoken, Runnable focusBoard) {
        this.focusBoard = focusBoard;
        strip = Forms.strip(parent);
        text = Forms.wrappingLabel(strip, id, spoken);
        busy = Forms.stretch(new ProgressBar(strip, SWT.INDETERMINATE), 60);
        buttons = Forms.wrappingRow(strip);
    }

    /** Puts a control after the buttons. */
    public <T extends Control> T add(Function<Composite, T> maker) {
        T control = maker.apply(buttons);
        control.setLayoutData(new RowData());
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
        Widgets.show(buttons, Arrays.stream(buttons.getChildren()).anyMatch(Control::getVisible));
    }

    public void hide() {
        Widgets.show(strip, false);
        Widgets.show(busy, false);
    }
}

package fivefold.workbench.alerts;

import fivefold.game.text.Messages;
import fivefold.scene.GameFigures;
import fivefold.workbench.ui.Forms;
import fivefold.workbench.ui.Widgets;
import java.util.Arrays;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;

/** A strip that shows one alert with its buttons. */
final class AlertBar {
    private static final Messages TEXT = Messages.of(AlertBar.class);

    private final Composite strip;
    private final Label text;
    private final Composite buttons;
    private final Runnable afterChoice;
    private String shown = "";

    AlertBar(Composite parent, String id, Runnable afterChoice) {
        this.afterChoice = afterChoice;
        strip = Forms.strip(parent);
        text = Forms.wrappingLabel(strip, id, TEXT.get("alert"));
        buttons = Forms.wrappingRow(strip);
        Widgets.show(strip, false);
    }

    /** Writes in the colour of something that has gone wrong. */
    AlertBar inRed() {
        text.setForeground(Widgets.legible(text, GameFigures.ALERT));
        return this;
    }

    void show(Alert alert) {
        if (!alert.text().equals(shown)) {
            shown = alert.text();
            Arrays.stream(buttons.getChildren()).forEach(Control::dispose);
            alert.choices().forEach(this::addButton);
            Widgets.setText(text, shown);
            Widgets.show(strip, !shown.isEmpty());
            buttons.requestLayout();
        }
    }

    private void addButton(Alert.Choice choice) {
        Button button = new Button(buttons, SWT.PUSH);
        button.setText(choice.label());
        // Later, because a button cannot be disposed of while its own click is being handled.
        button.addListener(
                SWT.Selection,
                event -> event.display.asyncExec(() -> {
                    afterChoice.run();
                    choice.action().run();
                }));
    }
}

package fivefold.workbench.share;

import fivefold.game.text.Messages;
import fivefold.scene.Picture;
import fivefold.session.board.DiagramChoice;
import fivefold.session.board.DiagramSource;
import fivefold.session.board.Viewport;
import fivefold.session.settings.Settings;
import fivefold.workbench.paint.ScenePainter;
import fivefold.workbench.ui.Forms;
import fivefold.workbench.ui.TitledDialog;
import fivefold.workbench.ui.Widgets;
import java.util.function.IntConsumer;
import org.eclipse.jface.dialogs.IDialogConstants;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.layout.GridLayout;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Spinner;
import org.eclipse.swt.widgets.Text;

/** Shows a diagram while its choices are made. */
final class DiagramDialog extends TitledDialog {
    /** The code that the dialog ends with if the diagram is to be copied, and not saved. */
    static final int COPY = IDialogConstants.CLIENT_ID;

    private static final Messages TEXT = Messages.of(DiagramDialog.class);
    private static final int PREVIEW = 460;

    private final DiagramSource source;
    private final Settings settings;
    private int first = 1;
    private int last;
    private String caption;

    DiagramDialog(DiagramSource source, Settings settings) {
        super(TEXT.get("diagram.title"), TEXT.get("diagram.save"));
        this.source = source;
        this.caption = source.usualCaption();
        this.settings = settings;
        this.last = source.document().now().path().depth();
    }

    Picture picture() {
        return source.picture(settings, first, last, caption);
    }

    @Override
    protected void fill(Composite area) {
        ((GridLayout) area.getLayout()).numColumns = 2;
        Canvas preview = Widgets.name(
                new Canvas(area, SWT.DOUBLE_BUFFERED | SWT.NO_FOCUS), "diagram", TEXT.get("diagram.title"));
        GridDataFactory.fillDefaults().grab(true, true).hint(PREVIEW, PREVIEW).applyTo(preview);
        ScenePainter painter = new ScenePainter(preview);
        preview.addListener(SWT.Paint, event -> {
            Picture picture = picture();
            painter.paint(
                    event.gc,
                    Viewport.fit(
                            source.shown().position().size(),
                            picture.bottomLeft(),
                            picture.topRight(),
                            preview.getSize().x,
                            preview.getSize().y),
                    picture.figures());
        });

        Composite choices = new Composite(area, SWT.NONE);
        GridLayoutFactory.fillDefaults().numColumns(2).spacing(8, 8).applyTo(choices);
        GridDataFactory.swtDefaults().align(SWT.FILL, SWT.TOP).applyTo(choices);
        int length = source.document().line().depth();
        spinner(choices, "first", Math.min(1, length), length, first, value -> first = value, preview);
        spinner(choices, "last", 0, length, last, value -> last = value, preview);
        for (DiagramChoice choice : DiagramChoice.values()) {
            Button box = new Button(choices, SWT.CHECK);
            box.setText(TEXT.nameOf(choice));
            box.setToolTipText(choice == DiagramChoice.SCORES ? TEXT.get("diagram.scores.tip") : null);
            box.setSelection(settings.get(choice.setting()));
            box.addListener(SWT.Selection, event -> {
                settings.set(choice.setting(), box.getSelection());
                preview.redraw();
            });
            GridDataFactory.swtDefaults().span(2, 1).applyTo(box);
        }
        Text field = Forms.field(area, "diagram-caption", TEXT.nameOf(DiagramChoice.CAPTION));
        ((GridData) field.getLayoutData()).horizontalSpan = 2;
        field.setText(caption);
        field.addListener(SWT.Modify, event -> {
            caption = field.getText();
            preview.redraw();
        });
        Runnable enable = () -> field.setEnabled(settings.get(DiagramChoice.CAPTION.setting()));
        Widgets.listen(field, settings.changed(), enable);
        enable.run();
    }

    @Override
    protected void createButtonsForButtonBar(Composite parent) {
        createButton(parent, COPY, TEXT.get("diagram.copy"), false).addListener(SWT.Selection, event -> {
            setReturnCode(COPY);
            close();
        });
        super.createButtonsForButtonBar(parent);
    }

    private static void spinner(
            Composite parent, String key, int least, int most, int value, IntConsumer chosen, Canvas preview) {
        String name = TEXT.get("diagram." + key);
        new Label(parent, SWT.NONE).setText(name);
        Spinner spinner = Widgets.name(new Spinner(parent, SWT.BORDER), "diagram-" + key, name);
        spinner.setValues(value, least, most, 0, 1, 10);
        spinner.addListener(SWT.Modify, event -> {
            chosen.accept(spinner.getSelection());
            preview.redraw();
        });
    }
}

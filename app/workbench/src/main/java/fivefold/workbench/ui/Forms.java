package fivefold.workbench.ui;

import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.layout.RowLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.ScrolledComposite;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Text;

/** Forms that stay usable in a small view. */
public final class Forms {
    private Forms() {}

    /** A composite as wide as its parent, which scrolls up and down when its content does not fit. */
    public static Composite scrolling(Composite parent) {
        ScrolledComposite scroller = new ScrolledComposite(parent, SWT.V_SCROLL);
        Composite form = new Composite(scroller, SWT.NONE);
        scroller.setContent(form);
        scroller.setExpandHorizontal(true);
        scroller.setExpandVertical(true);
        scroller.setShowFocusedControl(true);
        scroller.addListener(SWT.Resize, event -> refit(form));
        return form;
    }

    /** A row of a grid layout, for some controls side by side.  */
    public static Composite row(Composite parent, int columns) {
        Composite row = new Composite(parent, SWT.NONE);
        GridLayoutFactory.fillDefaults()
                .numColumns(columns)
                .margins(6, 2)
                .spacing(4, 2)
                .applyTo(row);
        GridDataFactory.fillDefaults().grab(true, false).applyTo(row);
        return row;
    }

    /** One of the strips that go with a board: a column of controls, above a line. */
    public static Composite strip(Composite parent) {
        Composite strip = new Composite(parent, SWT.NONE);
        GridLayoutFactory.fillDefaults().margins(10, 8).spacing(0, 5).applyTo(strip);
        GridDataFactory.fillDefaults().grab(true, false).applyTo(strip);
        strip.addListener(SWT.Resize, event -> strip.redraw());
        strip.addListener(SWT.Paint, event -> {
            event.gc.setBackground(Widgets.blend(strip, 0.14));
            event.gc.fillRectangle(10, strip.getSize().y - 1, strip.getSize().x - 20, 1);
        });
        return strip;
    }

    /** A row of a grid layout, whose controls go on in another line when it is full. */
    public static Composite wrappingRow(Composite parent) {
        Composite row = new Composite(parent, SWT.NONE);
        RowLayoutFactory.fillDefaults().spacing(4).center(true).applyTo(row);
        return stretch(row, 60);
    }

    public static Button button(Composite row, String id, String text, Runnable action) {
        Button button = new Button(row, SWT.PUSH);
        button.setData(Widgets.ID, id);
        button.setText(text);
        GridDataFactory.swtDefaults().applyTo(button);
        button.addListener(SWT.Selection, event -> action.run());
        return button;
    }

    public static Button check(Composite row, String id, String text, Runnable toggled) {
        Button check = new Button(row, SWT.CHECK);
        check.setData(Widgets.ID, id);
        check.setText(text);
        check.addListener(SWT.Selection, event -> toggled.run());
        return check;
    }

    /** Gives a control the width that its row has left, however much it would ask for. */
    public static <T extends Control> T stretch(T control, int leastWidth) {
        GridDataFactory.fillDefaults()
                .align(SWT.FILL, SWT.CENTER)
                .grab(true, false)
                .hint(leastWidth, SWT.DEFAULT)
                .applyTo(control);
        return control;
    }

    /** An empty label that wraps, and takes the width that it is given. */
    public static Label wrappingLabel(Composite parent, String id, String spoken) {
        return stretch(Widgets.name(new Label(parent, SWT.WRAP), id, spoken), 60);
    }

    /** The same with a text. */
    public static Label paragraph(Composite parent, String id, String text) {
        Label label = wrappingLabel(parent, id, text);
        label.setText(Widgets.literal(text));
        return label;
    }

    /** A field of one line that shows its name while it is empty. */
    public static Text field(Composite row, String id, String name) {
        Text field = Widgets.name(new Text(row, SWT.BORDER), id, name);
        field.setMessage(name);
        return stretch(field, 40);
    }

    /** Lays such a form out again, for when its content has changed in height. */
    public static void refit(Composite form) {
        ScrolledComposite scroller = (ScrolledComposite) form.getParent();
        scroller.setMinHeight(form.computeSize(scroller.getClientArea().width, SWT.DEFAULT).y);
        // The sizes have just been measured.
        form.layout(false);
    }

    /** A paragraph of secondary text. */
    public static Label note(Composite parent, String id, String text) {
        Label note = paragraph(parent, id, text);
        note.setForeground(Widgets.quiet(note));
        return note;
    }

    public static Label heading(Composite parent, String text) {
        Label label = new Label(parent, SWT.NONE);
        label.setText(text);
        label.setFont(Widgets.bold());
        return label;
    }

    /** A part of a dialog's page, with columns of its own. */
    public static Composite grid(Composite parent, int columns) {
        Composite grid = new Composite(parent, SWT.NONE);
        GridLayoutFactory.fillDefaults().numColumns(columns).spacing(10, 6).applyTo(grid);
        GridDataFactory.fillDefaults().applyTo(grid);
        return grid;
    }
}

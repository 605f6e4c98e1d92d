package fivefold.workbench.ui;

import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.ScrolledComposite;
import org.eclipse.swt.widgets.Composite;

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

    /** Lays such a form out again, for when its content has changed in height. */
    public static void refit(Composite form) {
        ScrolledComposite scroller = (ScrolledComposite) form.getParent();
        scroller.setMinHeight(form.computeSize(scroller.getClientArea().width, SWT.DEFAULT).y);
        form.layout();
    }
}

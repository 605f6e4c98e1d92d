package fivefold.workbench.ui;

import org.eclipse.e4.ui.services.EMenuService;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Control;

/** The context menu of a move, which a view declares in {@code views.e4xmi}. */
public final class MoveMenu {
    private MoveMenu() {}

    /** The menu is built when it is first asked for, which keeps it out of the start. */
    public static void attach(Control control, EMenuService menus) {
        control.addListener(SWT.MenuDetect, event -> {
            if (control.getMenu() == null) {
                menus.registerContextMenu(control, "fivefold.popup.move");
            }
        });
    }
}

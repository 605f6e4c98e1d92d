package fivefold.workbench.application;

import jakarta.inject.Inject;
import org.eclipse.e4.core.contexts.IEclipseContext;
import org.eclipse.e4.ui.model.application.MApplication;
import org.eclipse.e4.ui.model.application.ui.basic.MWindow;
import org.eclipse.e4.ui.services.EContextService;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Listener;
import org.eclipse.swt.widgets.Text;
import org.eclipse.swt.widgets.Widget;

/**
 * Switches the study's keys off for any key that is on its way to a text field, so that none is ever taken from one.
 * This must be made before the window, which puts its filter ahead of the one that runs Eclipse's key bindings.
 */
final class KeyScope {
    private static final String STUDY_KEYS = "fivefold.context.study";

    private final MWindow window;
    private boolean active;

    @Inject
    KeyScope(Display display, MApplication application) {
        window = application.getChildren().get(0);
        Listener beforeKey = event -> setActive(!takesText(event.widget));
        display.addFilter(SWT.Traverse, beforeKey);
        display.addFilter(SWT.KeyDown, beforeKey);
        // A menu names only the keys that are active.
        display.addFilter(SWT.Show, event -> setActive(true));
    }

    private static boolean takesText(Widget widget) {
        return widget instanceof Text || widget instanceof Combo || widget instanceof StyledText;
    }

    private void setActive(boolean wanted) {
        // The window's own service, so that dialogs do not inherit the keys.
        IEclipseContext context = window.getContext();
        if (context != null && wanted != active) {
            active = wanted;
            EContextService contexts = context.get(EContextService.class);
            if (wanted) {
                contexts.activateContext(STUDY_KEYS);
            } else {
                contexts.deactivateContext(STUDY_KEYS);
            }
        }
    }
}

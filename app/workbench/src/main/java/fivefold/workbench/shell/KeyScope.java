package fivefold.workbench.shell;

import jakarta.inject.Inject;
import java.util.function.Consumer;
import org.eclipse.e4.ui.model.application.MApplication;
import org.eclipse.e4.ui.services.EContextService;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Text;
import org.jspecify.annotations.Nullable;

/** Switches the study's keys off while a text field has the focus, so that no key is ever taken from one. */
final class KeyScope {
    private static final String STUDY_KEYS = "fivefold.context.study";

    @Inject
    KeyScope(Display display, MApplication application) {
        // The window's own service, so that dialogs do not inherit the keys.
        EContextService contexts = application.getChildren().get(0).getContext().get(EContextService.class);
        Consumer<@Nullable Control> focused = control -> {
            if (control instanceof Text || control instanceof Combo || control instanceof StyledText) {
                contexts.deactivateContext(STUDY_KEYS);
            } else {
                contexts.activateContext(STUDY_KEYS);
            }
        };
        display.addFilter(SWT.FocusIn, event -> focused.accept((Control) event.widget));
        focused.accept(display.getFocusControl());
    }
}

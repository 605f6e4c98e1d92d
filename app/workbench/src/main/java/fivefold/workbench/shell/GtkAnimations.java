package fivefold.workbench.shell;

import fivefold.workbench.ui.Problems;
import java.nio.charset.StandardCharsets;
import org.eclipse.swt.SWT;

/**
 * GTK slides a list to its new place over a dozen frames. The score sheet scrolls at every step, so that would cost
 * several times the step itself. SWT has no public switch for it, and its GTK classes exist only on Linux.
 */
final class GtkAnimations {
    private static final String BINDINGS = "org.eclipse.swt.internal.gtk.";

    private GtkAnimations() {}

    static void switchOff() {
        if (!SWT.getPlatform().equals("gtk")) {
            return;
        }
        try {
            ClassLoader swt = SWT.class.getClassLoader();
            Object settings = swt.loadClass(BINDINGS + "GTK")
                    .getMethod("gtk_settings_get_default")
                    .invoke(null);
            swt.loadClass(BINDINGS + "OS")
                    .getMethod("g_object_set", long.class, byte[].class, boolean.class, long.class)
                    .invoke(null, settings, "gtk-enable-animations\0".getBytes(StandardCharsets.US_ASCII), false, 0L);
        } catch (ReflectiveOperationException changed) {
            Problems.log("Could not switch GTK's animations off", changed);
        }
    }
}

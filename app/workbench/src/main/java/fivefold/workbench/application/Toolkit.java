package fivefold.workbench.application;

import fivefold.session.settings.Theme;
import fivefold.workbench.ui.Problems;
import java.lang.reflect.Method;
import java.nio.charset.StandardCharsets;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Display;

/** What SWT has no public switch for. Its internal classes differ from one platform to the next. */
final class Toolkit {
    private static final String BINDINGS = "org.eclipse.swt.internal." + SWT.getPlatform() + ".";

    private Toolkit() {}

    /** For before the first widget is made. */
    static void prepare(Display display, Theme theme) {
        try {
            if (SWT.getPlatform().equals("gtk")) {
                // GTK slides a list to its new place over a dozen frames, and the score sheet scrolls at every step.
                setGtk("gtk-enable-animations", boolean.class, false);
                if (theme != Theme.SYSTEM) {
                    useGtkTheme(display, theme == Theme.DARK);
                }
            } else if (SWT.getPlatform().equals("cocoa") && theme != Theme.SYSTEM) {
                binding("OS").getMethod("setTheme", boolean.class).invoke(null, theme == Theme.DARK);
            }
        } catch (ReflectiveOperationException changed) {
            Problems.log("Could not set the toolkit up", changed);
        }
    }

    /** Adwaita is built into GTK, and has both variants, which the desktop's own theme may not. */
    private static void useGtkTheme(Display display, boolean dark) throws ReflectiveOperationException {
        setGtk("gtk-theme-name", byte[].class, cString("Adwaita"));
        setGtk("gtk-application-prefer-dark-theme", boolean.class, dark);
        Method reread = Display.class.getDeclaredMethod("initializeSystemColors");
        reread.setAccessible(true);
        reread.invoke(display);
    }

    private static void setGtk(String property, Class<?> type, Object value) throws ReflectiveOperationException {
        Object settings = binding("GTK").getMethod("gtk_settings_get_default").invoke(null);
        binding("OS")
                .getMethod("g_object_set", long.class, byte[].class, type, long.class)
                .invoke(null, settings, cString(property), value, 0L);
    }

    private static Class<?> binding(String name) throws ClassNotFoundException {
        return SWT.class.getClassLoader().loadClass(BINDINGS + name);
    }

    private static byte[] cString(String text) {
        return (text + "\0").getBytes(StandardCharsets.US_ASCII);
    }
}
